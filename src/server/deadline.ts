import { RefusalError } from "../online/refusal.ts";

/** Longer than the two timeouts in which Colyseus finds that another process has died. */
const DEADLINE_MS = 8000;

/** With Redis down, Colyseus would wait for ever. */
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
