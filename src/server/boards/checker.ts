import type { Submission } from "../../online/boards.ts";
import { RefusalError } from "../../online/refusal.ts";
import { startThread } from "../threads.ts";
import type { CheckedResult } from "./check.ts";
import type { CheckerApi } from "./worker.ts";

/** Past this, a page is told to try later, and keeps its ticket. */
const MAX_WAITING = 100;

/** The thread starts with the first game. A player has one game in it at a time, so nobody can fill its queue. */
export function createChecker() {
  let thread: ReturnType<typeof startThread<CheckerApi>> | undefined;
  const waiting = new Set<string>();
  return async (player: string, submission: Submission, seed: number): Promise<CheckedResult | null> => {
    if (waiting.has(player)) throw new RefusalError("tooMany");
    if (waiting.size >= MAX_WAITING) throw new RefusalError("unavailable");
    thread ??= startThread<CheckerApi>(new URL("./worker.js", import.meta.url));
    waiting.add(player);
    return thread.api.checkSubmission(submission, seed).finally(() => waiting.delete(player));
  };
}
