import type { Submission } from "../../online/boards.ts";
import { startThread } from "../threads.ts";
import type { CheckedResult } from "./check.ts";
import type { CheckerApi } from "./worker.ts";

/** Past this, a page is told to try later, and keeps its ticket. */
const MOST_WAITING = 100;

/** The thread starts with the first game. */
export function createChecker() {
  let thread: ReturnType<typeof startThread<CheckerApi>> | undefined;
  let waiting = 0;
  return {
    isFull: () => waiting >= MOST_WAITING,
    async check(submission: Submission, seed: number): Promise<CheckedResult | null> {
      thread ??= startThread<CheckerApi>(new URL("./worker.js", import.meta.url));
      waiting++;
      return thread.api.checkSubmission(submission, seed).finally(() => waiting--);
    },
  };
}
