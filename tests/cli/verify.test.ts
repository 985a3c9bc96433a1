import { spawn } from "node:child_process";
import { once } from "node:events";
import { expect, test } from "vitest";
import { briskReplay } from "../../harness/brisk-player.ts";
import { MAX_WELLS } from "../../src/engine/rules.ts";
import { makeReplayFile } from "../../src/formats/replay-file.ts";
import { modeSetup } from "../../src/modes/setup.ts";
import { BUILT, columnas } from "../command.ts";
import { BACKUP, faultFile, forged, playParty, REPLAYS, replayText } from "../replay/files.ts";

const TEXT = replayText("arcade");
const { score, board } = JSON.parse(TEXT).result;

test("every saved replay verifies, with one line for each", () => {
  const { status, stdout } = columnas(["verify", "--json", ...REPLAYS]);
  const lines = stdout.trim().split("\n").map(JSON.parse);
  expect(status).toBe(0);
  expect(lines).toMatchObject(REPLAYS.map((file) => ({ ok: true, file })));
});

test("a party's replay gives every well's place and board", () => {
  const replay = playParty(MAX_WELLS);
  const input = makeReplayFile(replay);
  const { match } = replay.result;
  expect(JSON.parse(columnas(["verify", "--json", "-"], { input }).stdout)).toMatchObject({
    ok: true,
    id: "party/players=40",
    standard: true,
    match,
  });
  expect(columnas(["verify", "-"], { input }).stdout).toContain(`ok, places ${match.places.join(", ")};`);
});

test("without --json it tells the result and draws the well", () => {
  expect(columnas(["verify", "-"], { input: TEXT }).stdout).toMatch(
    new RegExp(`ok, ${score} points.*[ROYGBP]`, "s"),
  );
});

test("an id cannot send control characters to the terminal", () => {
  const input = makeReplayFile(briskReplay({ ...modeSetup("drill"), id: "drill/\x1b[2J" }, 1, 200));
  expect(columnas(["verify", "-"], { input }).stdout).toContain("\ndrill/\\u{1b}[2J, seed 1");
});

test.each([
  ["edited", TEXT.replace(`"score":${score}`, '"score":999999')],
  ["forged", forged(TEXT, ({ result }) => result.board.pop())],
])("an %s result is status 1, with the true one", (_, input) => {
  const { status, stdout } = columnas(["verify", "--json", "-"], { input });
  expect([status, JSON.parse(stdout)]).toMatchObject([1, { ok: false, score, board }]);
});

test("a bad file is status 2, and does not stop the others", () => {
  const { status, stdout, stderr } = columnas(["verify", "--json", BACKUP, "-", "none.json", REPLAYS[0]], {
    input: TEXT.slice(0, 200),
  });
  expect([status, JSON.parse(stdout).ok]).toEqual([2, true]);
  expect(stderr.trim().split("\n")).toEqual([
    `${BACKUP}: it is a backup, not a replay`,
    "(standard input): it is cut short or garbled",
    "none.json: there is no such file",
  ]);
});

test("it tells changed rules from a mode's own, and gives the ticks that were really played", () => {
  const files = ["replay-sorted.json", "classic-startscore.json", "ticks-after-end.json"].map(faultFile);
  const { status, stdout } = columnas(["verify", "--json", ...files]);
  const [sorted, changed, long] = stdout.trim().split("\n").map(JSON.parse);
  expect(sorted).toMatchObject({ ok: true, mode: "classic", seed: 7, ticks: 3000, standard: true });
  expect([changed.standard, long.ok, long.ticks < 400, status]).toEqual([false, false, true, 1]);
});

test("cut short by a closed pipe, it does not say that all is well", async () => {
  const child = spawn(process.execPath, [BUILT, "verify", ...REPLAYS]);
  child.stdout.destroy();
  expect(await once(child, "exit")).toEqual([2, null]);
});
