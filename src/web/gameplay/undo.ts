import { batch } from "@preact/signals";
import { MODES } from "../../modes/table.ts";
import { releaseAll } from "../../runner/controls.ts";
import { canRedo, planUndo } from "../../runner/undo.ts";
import { resume, seekView } from "./game-view.ts";
import type { PlayedGame } from "./played-game.ts";

/** True if the last piece can be taken back. A solved puzzle cannot, since the history would then lose that. */
export function canUndo({ view: { setup, ending, own } }: PlayedGame): boolean {
  return MODES[setup.mode].help.undo && ending.value !== "solved" && own.hud.piecesPlayed.value > 0;
}

export function canRedoGame({ view, redoLine }: PlayedGame): boolean {
  return canRedo(redoLine.value, view.own.hud.piecesPlayed.value);
}

/** Goes back (-1) or forward (1) by one piece, if it can. */
export function undoOrRedo(game: PlayedGame, by: -1 | 1): void {
  if (!(by < 0 ? canUndo(game) : canRedoGame(game))) return;
  const { view, redoLine, hint, people } = game;
  const { line, place } = planUndo(view.runner, redoLine.peek(), by);
  for (const { controls } of people) releaseAll(controls);
  batch(() => {
    redoLine.value = line;
    hint.value = null;
    seekView(view, line.recording, place);
    resume(view);
  });
}
