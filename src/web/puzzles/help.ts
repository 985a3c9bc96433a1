// Help with a puzzle, from the solver: hints in stages, and the solution played out.
import { perform } from "../../bot/perform.ts";
import { sightOf } from "../../bot/sight.ts";
import { LIMITS } from "../../bot/solve.ts";
import { traceMove } from "../../bot/trace.ts";
import type { Move } from "../../engine/piece.ts";
import type { Rules } from "../../engine/rules.ts";
import { playOn, startPlayback } from "../../engine/tape.ts";
import { resultOf } from "../../replay/replay.ts";
import { askForSolutions } from "../bot/ask.ts";
import type { Undo } from "../listen.ts";
import { openReplay, screen } from "../navigation.ts";
import type { Play } from "../play/play.ts";
import { type NoHelp, showHint } from "../play/player.ts";

let cancel: Undo | undefined;

/** Only the latest question is answered, and only while its game is on show. */
function findSolution(play: Play, rules: Rules, hear: (found: readonly Move[] | NoHelp) => void): void {
  const { goal } = rules;
  if (goal === null) return;
  function finish(found: readonly Move[] | NoHelp): void {
    cancel?.();
    if (screen.value.kind === "game" && screen.value.play === play) hear(found);
  }
  cancel?.();
  cancel = askForSolutions(
    { ...rules, goal },
    { ...LIMITS, solutions: 1 },
    ({ solutions: [first], limit }) => finish(first ?? (limit ? "tooLarge" : "none")),
    () => finish("failed"),
  );
}

/** First the column, and then the whole move. */
export function hintAtPuzzle(play: Play): void {
  const { game, hint } = play;
  const { rules, pieces } = game;
  const sight = sightOf(game);
  if (sight === null) return;
  if (hint.value?.kind === "column") showHint(play, { ...hint.value, kind: "move" });
  if (hint.value && hint.value.kind !== "failed") return;
  findSolution(play, { ...rules, board: sight.board, pieces: rules.pieces.slice(pieces) }, (found) => {
    if (game.pieces !== pieces) return;
    if (typeof found === "string") showHint(play, { kind: found });
    else if (found[0]) showHint(play, { kind: "column", trace: traceMove(sight, found[0]) });
  });
}

/** In the viewer, so that watching it solves nothing. `onNone` is told if there is none to show. */
export function showSolution(play: Play, onNone: (cause: NoHelp) => void): void {
  const { setup } = play;
  findSolution(play, setup.rules, (found) => {
    if (typeof found === "string") return onNone(found);
    const recording = perform(setup.rules, found);
    openReplay({ ...setup, ...recording, result: resultOf(playOn(startPlayback(recording), recording)) });
  });
}
