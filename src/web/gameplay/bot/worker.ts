// All of the bot's thinking is done here, away from the page's frames.

import { expose } from "comlink";
import { rankMoves } from "../../../bot/choose.ts";
import { type Review, reviewGame } from "../../../bot/review.ts";
import { solve } from "../../../bot/solve.ts";
import type { WellIndex } from "../../../engine/rules.ts";
import type { Replay } from "../../../formats/replay.ts";
import { finishMatch, parOf } from "../../../runner/bot-game.ts";

/** `onProgress` gets a share from 0 to 1, at most once for each hundredth. */
function review(replay: Replay, well: WellIndex, onProgress: (share: number) => void): Review {
  const steps = reviewGame(replay, well);
  let reported = 0;
  let step = steps.next();
  for (; !step.done; step = steps.next()) {
    if (step.value < reported + 0.01) continue;
    reported = step.value;
    onProgress(reported);
  }
  return step.value;
}

const api = { rankMoves, solve, review, parOf, finishMatch };
export type BotApi = typeof api;
expose(api);
