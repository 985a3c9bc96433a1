import { signal } from "@preact/signals";
import type { Style } from "../../bot/choose.ts";
import type { Sight } from "../../bot/sight.ts";
import type { Limits, Puzzle, Solved } from "../../bot/solve.ts";
import type { Move } from "../../engine/piece.ts";
import type { Seat } from "../../engine/rules.ts";
import type { Recording } from "../../engine/tape.ts";
import type { Undo } from "../listen.ts";
import type { Job, ReviewNews } from "./worker.ts";

function startWorker<Answer>(hear: (answer: Answer) => void, onFailure: () => void): Worker {
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  worker.addEventListener("message", ({ data }) => hear(data));
  worker.addEventListener("error", onFailure);
  return worker;
}

/** True from when the bot's code could not be fetched or run, until it next answers. */
export const botFailed = signal(false);

/** It answers in the order asked. */
let ranker: Worker | undefined;
let waiting: ((ranking: Move[]) => void)[] = [];

function hearRanking(ranking: Move[]): void {
  botFailed.value = false;
  waiting.shift()?.(ranking);
}

function loseRanker(): void {
  ranker?.terminate();
  ranker = undefined;
  waiting = [];
  botFailed.value = true;
}

/** `hear` is never called if the bot fails. The next question tries it again. */
export function askForMoves(sight: Sight, style: Style, hear: (ranking: Move[]) => void): void {
  ranker ??= startWorker(hearRanking, loseRanker);
  waiting.push(hear);
  ranker.postMessage({ sight, style } satisfies Job);
}

/** A long job has a worker of its own, so that cancelling it stops the work at once. */
function askAlone<Answer>(job: Job, hear: (answer: Answer) => void, onFailure: () => void): Undo {
  const worker = startWorker(hear, onFailure);
  worker.postMessage(job);
  return () => worker.terminate();
}

export function askForReview(
  { rules, seed, inputs, ticks }: Recording,
  seat: Seat,
  hear: (news: ReviewNews) => void,
  onFailure: () => void,
): Undo {
  return askAlone({ recording: { rules, seed, inputs, ticks }, seat }, hear, onFailure);
}

export function askForSolutions(
  puzzle: Puzzle,
  limits: Limits,
  hear: (solved: Solved) => void,
  onFailure: () => void,
): Undo {
  return askAlone({ puzzle, limits }, hear, onFailure);
}
