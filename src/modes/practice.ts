// Setups that go on from the middle of another game.

import { makeBoard } from "../engine/board.ts";
import { type Game, levelOf } from "../engine/game.ts";
import { hasFixedPieces, isPuzzleGoal } from "../engine/rules.ts";
import { ANY_WELL } from "../engine/well.ts";
import { NARROW, withoutGravity } from "./base-rules.ts";
import { modeSetup, puzzleSetup, type Setup } from "./setup.ts";

/** Practice from where this game stands, at its level and speed, with the pieces that it had coming. */
export function practiceFrom(game: Game, title: string | null): Setup {
  const { rules, queue, phase } = game;
  const gravity = rules.timings.lock !== null;
  const shown = [phase.kind === "falling" ? phase.piece : null, queue.next].filter((piece) => piece !== null);
  // Crush rows leave a lower well.
  const lost = Math.min(game.well.floor, rules.height - ANY_WELL.height.min);
  const practice = {
    ...rules,
    height: rules.height - lost,
    entryRow: Math.max(rules.entryRow - lost, 0),
    timings: gravity ? NARROW.timings : rules.timings,
    versus: null,
    startLevel: levelOf(game),
    startScore: game.score,
    board: makeBoard(game.well),
    pieces: [...shown, ...rules.pieces.slice(queue.given)],
    jewelsPerLevel: null,
    jewelsPerMagic: null,
    timeLimit: null,
    flashRows: null,
    mark: null,
    pieceLimit: null,
  };
  // A seed is the generator's first state, so this seed continues the same sequence of pieces.
  return { ...modeSetup("practice", { gravity }, queue.random.state >>> 0), rules: practice, title };
}

/** Another try at the falling piece, with no gravity. A puzzle keeps its goal, and Flash its marked jewel. */
export function retryFrom(game: Game, title: string | null): Setup {
  const practice = practiceFrom(game, title);
  if (isPuzzleGoal(game.goal) && hasFixedPieces(game.rules)) return puzzleSetup(practice, game.goal);
  return {
    ...modeSetup("practice", { gravity: false }, practice.seed),
    rules: { ...withoutGravity(practice.rules), mark: game.mark },
    goal: game.mark === null ? null : { kind: "mark" },
    title,
  };
}
