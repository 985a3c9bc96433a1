import { pino } from "pino";

/** One line of JSON for each event, on standard error. A terminal gets only the warnings. No token is ever passed to it. */
export const log = pino(
  { level: process.env.COLUMNAS_LOG ?? (process.stderr.isTTY ? "warn" : "info") },
  process.stderr,
);
