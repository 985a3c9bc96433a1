// The budgets of replays and records. docs/budgets.md gives the method.
import { TICKS_PER_SECOND } from "../../src/engine/rules.ts";
import { makeReplayFile, parseReplayFile } from "../../src/formats/replay-file.ts";
import { briskReplay, ENDLESS } from "../../tests/brisk-player.ts";
import { measureInPage } from "../in-page.js";
import { elapsedMs, median } from "../statistics.ts";
import { longHistory } from "./long-history.js";
import { seeking } from "./seeking.js";

function gameOf(minutes) {
  const ticks = minutes * 60 * TICKS_PER_SECOND;
  const replay = briskReplay("custom", ENDLESS, 7, ticks);
  if (replay.ticks < ticks) throw new Error(`the game did not last ${minutes} minutes`);
  return makeReplayFile(replay);
}

export async function* measure() {
  const hour = gameOf(60);
  yield {
    key: "tenMinutesKb",
    what: "ten minutes of brisk play",
    value: gameOf(10).length / 1000,
    unit: "kB",
    most: 20,
  };
  const ms = median(Array.from({ length: 15 }, () => elapsedMs(() => parseReplayFile(hour))));
  yield {
    key: "timesRealTime",
    what: "reading and verifying an hour's game",
    value: Math.round(3_600_000 / ms),
    unit: "× real time",
    least: 10_000,
  };
  yield* measureInPage([(tools) => seeking(tools, hour), longHistory]);
}
