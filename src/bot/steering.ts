// Turns the bot's choice of moves into ordinary inputs, at a person's pace.
import type { Falling } from "../engine/falling.ts";
import { copyGame, type Game, type Input, levelOf } from "../engine/game.ts";
import { cycleUp, type Move } from "../engine/piece.ts";
import { ROW, speedAt } from "../engine/rules.ts";
import { tick } from "../engine/tick.ts";
import { highestStack } from "../engine/well.ts";
import type { Pace } from "./skills.ts";

/** At high speed, the bot thinks for no longer than a piece takes to fall this many rows. */
const ROWS_TO_THINK = 3;

/** The state of steering one piece. */
export interface Steering {
  readonly pace: Pace;
  /** The moves, best first. Null until the search has answered. */
  ranking: readonly Move[] | null;
  ticksToWait: number;
}

/** Starts to steer a piece. Call it as the piece enters. */
export function createSteering(game: Game, pace: Pace): Steering {
  const ticksToFall = Math.floor((ROWS_TO_THINK * ROW) / speedAt(game.rules, levelOf(game)));
  return { pace, ranking: null, ticksToWait: Math.min(pace.think, ticksToFall) };
}

/** The next press towards a move. Sideways presses come first, since a piece at rest can still be cycled. */
function pressFor(falling: Falling, { piece, column }: Move): Input {
  if (falling.column !== column) return falling.column > column ? "left" : "right";
  if (falling.piece !== piece) return cycleUp(falling.piece) === piece ? "cycleUp" : "cycleDown";
  return "hardDrop";
}

/** Tries the move on a copy of the game, with the first press after `wait` ticks. */
export function canReach(game: Game, move: Move, { press }: Pace, wait = 0): boolean {
  const trial = copyGame(game);
  for (let ticks = -wait; trial.phase.kind === "falling"; ticks++) {
    const inputs = ticks >= 0 && ticks % press === 0 ? [pressFor(trial.phase, move)] : [];
    for (const event of tick(trial, inputs)) {
      if (event.kind === "blocked") return false;
      if (event.kind === "lock") return event.move.piece === move.piece && event.move.column === move.column;
    }
  }
  return false;
}

/** In a match the stacks are often at the rim. True if one more pause there would put the best move out of reach. */
function mustHurry({ ranking, pace, ticksToWait }: Steering, game: Game, { y }: Falling): boolean {
  if (game.rules.versus === null || !ranking?.[0] || (ticksToWait + 1) % pace.press !== 0) return false;
  return y < (highestStack(game.well) + ROWS_TO_THINK) * ROW && !canReach(game, ranking[0], pace, pace.press);
}

/** Gives this tick's inputs, towards the best move that is still within reach. Call it once for each tick. */
export function steer(steering: Steering, game: Game): Input[] {
  const { ranking, pace } = steering;
  if (game.phase.kind !== "falling") return [];
  const waits = steering.ticksToWait-- > 0 && !mustHurry(steering, game, game.phase);
  if (waits || ranking === null) return [];
  steering.ticksToWait = pace.press - 1;
  const move = ranking.find((ranked) => canReach(game, ranked, pace));
  return move ? [pressFor(game.phase, move)] : [];
}
