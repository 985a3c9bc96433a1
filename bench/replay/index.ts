// The budgets of replays and records. docs/budgets.md gives the method.

import { playBriskGame } from "../../harness/brisk-player.ts";
import { elapsedMs, median } from "../../harness/statistics.ts";
import { makeReplayFile, parseReplayFile } from "../../src/formats/replay-file.ts";
import type { Figure } from "../figure.ts";
import { measureInPage } from "../in-page.ts";
import { longHistory } from "./long-history.ts";
import { seeking } from "./seeking.ts";

export async function* measure(): AsyncGenerator<Figure> {
  const hour = makeReplayFile(playBriskGame(60));
  yield {
    key: "tenMinutesKb",
    label: "ten minutes of brisk play",
    value: makeReplayFile(playBriskGame(10)).length / 1000,
    unit: "kB",
    max: 20,
  };
  const ms = median(Array.from({ length: 15 }, () => elapsedMs(() => parseReplayFile(hour))));
  yield {
    key: "timesRealTime",
    label: "reading and verifying an hour's game",
    value: Math.round(3_600_000 / ms),
    unit: "× real time",
    min: 10_000,
  };
  yield* measureInPage([(context) => seeking(context, hour), longHistory]);
}
