// Undo and redo by piece. Playing the recording again up to a piece gives that moment exactly, so no state is kept.

import { soloGame } from "../engine/state.ts";
import { type Playback, type Recording, startOfPiece } from "../formats/tape.ts";
import { confirmedState, type Runner } from "./runner.ts";

/** What redo needs. It holds only until another piece locks, since that starts a new line of play. */
export interface RedoLine {
  /** The game as far as it had gone, and the number of pieces in that. */
  readonly recording: Recording;
  readonly pieces: number;
  /** The number of pieces that it has been taken back to. */
  readonly at: number;
}

export function canRedo(line: RedoLine | null, pieces: number): line is RedoLine {
  return line !== null && line.at === pieces && line.at < line.pieces;
}

/** The place that an undo (-1) or a redo (1) leads to, and the line to redo from there. */
export function planUndo(
  runner: Runner,
  line: RedoLine | null,
  by: -1 | 1,
): { readonly line: RedoLine; readonly place: Playback } {
  const { pieces } = soloGame(confirmedState(runner));
  const longest = line?.at === pieces ? line : { recording: runner.recorder, pieces };
  const place = startOfPiece(longest.recording, pieces + by);
  return { line: { ...longest, at: soloGame(place).pieces }, place };
}
