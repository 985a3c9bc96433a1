import { signal } from "@preact/signals";
import type { Style } from "../../bot/choose.ts";
import type { Sight } from "../../bot/sight.ts";
import type { Move } from "../../engine/piece.ts";
import type { Recording } from "../../engine/tape.ts";
import type { Undo } from "../listen.ts";
import type { Job, ReviewNews } from "./worker.ts";

/** True while the bot's code cannot be fetched or run. */
export const botFailed = signal(false);

function startWorker<Answer>(hear: (answer: Answer) => void): Worker {
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  botFailed.value = false;
  worker.addEventListener("message", ({ data }) => hear(data));
  worker.addEventListener("error", () => {
    botFailed.value = true;
  });
  return worker;
}

/** It answers in the order asked. */
let ranker: Worker | undefined;
let waiting: ((ranking: Move[]) => void)[] = [];

/** `hear` is never called if the bot has failed. The next question tries it again. */
export function askForMoves(sight: Sight, style: Style, hear: (ranking: Move[]) => void): void {
  if (ranker === undefined || botFailed.peek()) {
    ranker?.terminate();
    waiting = [];
    ranker = startWorker<Move[]>((ranking) => waiting.shift()?.(ranking));
  }
  waiting.push(hear);
  ranker.postMessage({ sight, style } satisfies Job);
}

/** It has a worker of its own, so that cancelling it stops the work at once. */
export function askForReview(
  { rules, seed, inputs, ticks }: Recording,
  hear: (news: ReviewNews) => void,
): Undo {
  const reviewer = startWorker(hear);
  reviewer.postMessage({ recording: { rules, seed, inputs, ticks } } satisfies Job);
  return () => reviewer.terminate();
}
