// All of the bot's thinking is done here, away from the page's frames.
import { rankMoves, type Style } from "../../bot/choose.ts";
import { type Review, reviewGame } from "../../bot/review.ts";
import type { Sight } from "../../bot/sight.ts";
import { type Limits, type Puzzle, solve } from "../../bot/solve.ts";
import type { Seat } from "../../engine/rules.ts";
import type { Recording } from "../../engine/tape.ts";

export type Job =
  | { readonly sight: Sight; readonly style: Style }
  | { readonly recording: Recording; readonly seat: Seat }
  | { readonly puzzle: Puzzle; readonly limits: Limits };

/** How far a review has got, from 0 to 1, and at last the review itself. */
export type ReviewNews = number | Review;

function review(recording: Recording, seat: Seat): void {
  const progress = reviewGame(recording, seat);
  let told = 0;
  let step = progress.next();
  for (; !step.done; step = progress.next()) {
    if (step.value < told + 0.01) continue;
    told = step.value;
    postMessage(told);
  }
  postMessage(step.value);
}

addEventListener("message", ({ data: job }: MessageEvent<Job>) => {
  if ("recording" in job) review(job.recording, job.seat);
  else if ("puzzle" in job) postMessage(solve(job.puzzle, job.limits));
  else postMessage(rankMoves(job.sight, job.style));
});
