import { readFileSync } from "node:fs";

/** Worked examples of `columnas resolve`: each has a `name`, a `file` and its `result`. */
export const CASES = readFileSync(new URL("fixtures/resolve.jsonl", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));
