import { type Recording, recorderAt, startOfPiece } from "../../engine/tape.ts";
import { type Play, playAt } from "./play.ts";
import { hasHelp } from "./setup.ts";

/** Not once a puzzle is solved, since the history would then lose that. */
export function canUndo({ setup, readout, ending }: Play): boolean {
  return hasHelp(setup) && ending.value !== "solved" && readout.piecesPlayed.value > 0;
}

/** Only until another piece lands: that starts a new line of play. */
export function canRedo({ undone, readout }: Play): boolean {
  return undone !== null && undone.from === readout.piecesPlayed.value && undone.from < undone.pieces;
}

/** Playing the recording again up to a piece gives that moment exactly, with the same pieces to come. */
function goToPiece(play: Play, locked: number, recording: Recording, pieces: number): Play {
  const playback = startOfPiece(recording, locked);
  const undone = { recording, pieces, from: playback.game.pieces };
  return { ...playAt(play.setup, playback, recorderAt(recording, playback), play.entry), undone };
}

/** Back to the start of the piece that landed last. */
export function undo(play: Play): Play {
  const { undone, game, recorder } = play;
  if (undone?.from === game.pieces) return goToPiece(play, game.pieces - 1, undone.recording, undone.pieces);
  return goToPiece(play, game.pieces - 1, recorder, game.pieces);
}

export function redo(play: Play): Play {
  const { undone, game } = play;
  return undone ? goToPiece(play, game.pieces + 1, undone.recording, undone.pieces) : play;
}
