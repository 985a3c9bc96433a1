// Help for the player: the bot's move in Practice, and the solver's in a puzzle.

import { effectOf } from "../../../bot/move-effect.ts";
import { type Observation, observe } from "../../../bot/observation.ts";
import { recordSolution } from "../../../bot/record-solution.ts";
import { QUICK_PACE } from "../../../bot/skills.ts";
import { LIMITS } from "../../../bot/solve.ts";
import { canReach } from "../../../bot/steering.ts";
import { traceMove, winsGame } from "../../../bot/trace.ts";
import type { Game } from "../../../engine/game.ts";
import type { Move } from "../../../engine/piece.ts";
import { type GameSpec, isPuzzleGoal } from "../../../engine/rules.ts";
import { replayOf } from "../../../formats/replay.ts";
import { playUntil, startPlayback } from "../../../formats/tape.ts";
import type { Setup } from "../../../modes/setup.ts";
import { MODES } from "../../../modes/table.ts";
import { type Dispose, disposeAll } from "../../browser/events.ts";
import { runJob, searchInWorker } from "../../gameplay/bot/client.ts";
import type { Hint, NoHelp, PlayedGame } from "../../gameplay/played-game.ts";
import { replayAddress } from "../../gameplay/replay-address.ts";
import { gameOf } from "../../gameplay/well-view.ts";
import { settings } from "../../storage/settings.ts";
import { moveInWords, moveWords, reasonInWords } from "../../ui/language/moves.ts";
import { puzzleWords } from "../../ui/language/puzzle-words.ts";
import { goTo } from "../../ui/router/router.ts";

function hintInWords(hint: Hint): string {
  const puzzles = puzzleWords.value;
  if (!("trace" in hint)) return puzzles.noHelp[hint.kind];
  return hint.kind === "column"
    ? puzzles.hintColumn(hint.trace.column + 1)
    : `${moveWords.value.hint(moveInWords(hint.trace))} ${reasonInWords(hint.effect, hint.trace)}.`;
}

/** The hint stays until the piece has locked. */
function showHint({ hint, view }: PlayedGame, shown: Hint): void {
  hint.value = shown;
  view.own.cues.emit({ kind: "hint", text: hintInWords(shown) });
}

function hintOf(kind: "column" | "move", game: Game, observation: Observation, move: Move): Hint {
  const trace = traceMove(observation, move);
  return { kind, trace, effect: effectOf(observation, trace, winsGame(game, trace)) };
}

function askForHint(game: PlayedGame): void {
  const well = game.view.own;
  const asked = gameOf(well);
  const { pieces } = asked;
  const observation = observe(asked);
  if (observation === null) return;
  // An answer that comes after the piece has locked, or after an undo, is about another well.
  const isCurrent = () => gameOf(well) === asked && asked.pieces === pieces;
  const source = MODES[game.view.setup.mode].help.hint;
  if (source === "solver") hintFromSolver(game, observation, isCurrent);
  const goal = asked.goal?.kind === "chain" ? asked.goal.steps : settings.peek().hintGoal;
  if (source === "bot")
    searchInWorker(observation, { aim: "chain", skill: 5, goal }, (ranking) => {
      const move = isCurrent() && ranking.find((ranked) => canReach(asked, ranked, QUICK_PACE));
      if (move) showHint(game, hintOf("move", asked, observation, move));
    });
}

/** The first request shows the column, and the second the whole move. */
function hintFromSolver(game: PlayedGame, observation: Observation, isCurrent: () => boolean): void {
  const shown = game.hint.peek();
  if (shown?.kind === "column") showHint(game, { ...shown, kind: "move" });
  if (shown && shown.kind !== "failed") return;
  const asked = gameOf(game.view.own);
  const { rules, goal, pieces } = asked;
  const rest = { ...rules, board: observation.board, pieces: rules.pieces.slice(pieces) };
  findSolution({ rules: rest, goal }, (found) => {
    if (!isCurrent()) return;
    if (typeof found === "string")
      showHint(game, { kind: found === "none" && pieces > 0 ? "wrongTurn" : found });
    else if (found[0]) showHint(game, hintOf("column", asked, observation, found[0]));
  });
}

let cancelSolver: Dispose | undefined;

/** Only the latest request is answered. */
function findSolution({ rules, goal }: GameSpec, done: (found: readonly Move[] | NoHelp) => void): void {
  if (!isPuzzleGoal(goal)) return;
  cancelSolver?.();
  cancelSolver = runJob(
    (bot) => bot.solve({ ...rules, goal }, { ...LIMITS, solutions: 1 }),
    ({ solutions: [first], limit }) => done(first ?? (limit ? "tooLarge" : "none")),
    () => done("failed"),
  );
}

/** Opens a puzzle's solution in the viewer, so that watching it does not count as solving it. */
export function showSolution(setup: Setup, onNone: (cause: NoHelp) => void): void {
  findSolution(setup, (found) => {
    if (typeof found === "string") return onNone(found);
    const recording = recordSolution(setup, found);
    goTo(replayAddress(replayOf(setup, recording, playUntil(startPlayback(recording), recording))));
  });
}

/** Answers each request, and clears the hint as its piece locks. Disposing of it also cancels the solver. */
export function watchHints(game: PlayedGame): Dispose {
  const { view, hint } = game;
  return disposeAll(
    game.hintAsked.on(() => askForHint(game)),
    view.own.cues.on(({ kind }) => {
      if (kind === "lock") hint.value = null;
    }),
    () => cancelSolver?.(),
  );
}
