import * as v from "valibot";
import { Moment } from "./summary.ts";

/** One of the player's own puzzles, as the text of a position file. Whoever reads that text checks it. */
export const OwnPuzzle = v.object({
  id: v.pipe(v.string(), v.minLength(1), v.maxLength(64)),
  savedAt: Moment,
  text: v.string(),
});
export type OwnPuzzle = v.InferOutput<typeof OwnPuzzle>;
