import { format } from "node:util";
import { pino } from "pino";

/** One line of JSON for each event, on standard error. A terminal gets only the warnings. No token is ever passed to it. */
export const log = pino(
  { level: process.env.COLUMNAS_LOG || (process.stderr.isTTY ? "warn" : "info") },
  process.stderr,
);

const CONSOLE_LEVELS = [
  ["debug", "debug"],
  ["log", "info"],
  ["info", "info"],
  ["warn", "warn"],
  ["error", "error"],
] as const;

/** Sends to the log what libraries and Node would print as plain text. Each thread calls it for itself. */
export function captureOutput(): void {
  for (const [method, level] of CONSOLE_LEVELS)
    console[method] = (...values) => log[level](format(...values));
  // Node prints warnings from a listener of its own.
  process
    .removeAllListeners("warning")
    .on("warning", (warning) => log.warn({ err: warning }, warning.message));
}

/** Logs a fault that is met again and again once, and then its end. */
export function createFaultLog(recovery: string) {
  let current: string | null = null;
  return {
    get current() {
      return current;
    },
    report(fault: string): void {
      if (fault !== current) log.error(`there is no online play, because ${fault}`);
      current = fault;
    },
    clear(): void {
      if (current !== null) log.warn(recovery);
      current = null;
    },
  };
}
