import { makeReplayLink, parseReplayFile } from "../../src/formats/replay-file.ts";
import { replayText } from "../replay/files.ts";
import { boxesOf } from "./layout.ts";
import { expect, PHONE, test } from "./player.ts";

test.use(PHONE);

test("the longest names that a link can hold take the room of ordinary ones", async ({ page, player }) => {
  async function nameplatesWith(names) {
    const replay = parseReplayFile(replayText("versus-online"));
    const seats = replay.seats.map((seat, index) => ({ ...seat, name: names[index] }));
    await player.open(`#replay=${makeReplayLink({ ...replay, seats })}`);
    await expect(page.locator(".nameplate strong")).toHaveText(names);
    return boxesOf(page.locator(".nameplate"));
  }
  const ordinary = await nameplatesWith(["Patient Fountain 42", "Jilguero Valiente 17"]);
  expect(await nameplatesWith(["W".repeat(80), "\ufdfd".repeat(80)])).toEqual(ordinary);
});
