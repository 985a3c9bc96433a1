import { RefusalError } from "../online/refusal.ts";

/** A little less than a page waits for an answer. */
const DEADLINE_MS = 8000;

/** Rejects if the work takes too long, as it does when Redis or the database has hung. */
export async function withDeadline<Result>(work: Promise<Result>, ms = DEADLINE_MS): Promise<Result> {
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise<never>((_, reject) => {
    timer = setTimeout(() => reject(new RefusalError("unavailable")), ms);
  });
  try {
    return await Promise.race([work, late]);
  } finally {
    clearTimeout(timer);
  }
}
