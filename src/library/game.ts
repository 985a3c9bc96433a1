import { makeBoard } from "../engine/board.ts";
import { createGame, type GameEvent as EngineEvent, levelOf } from "../engine/game.ts";
import { makeMove, makePiece } from "../engine/piece.ts";
import { MAX_SEED } from "../engine/random.ts";
import { tick } from "../engine/tick.ts";
import { fallingMove, type PhaseName, phaseName } from "../engine/view.ts";
import { modeSetup } from "../modes/setup.ts";
import { checkWhole } from "./check.ts";

// Not the engine's lists: what the engine gains becomes a promise only when it is added here.
const MODES = ["classic", "original", "arcade"] as const;
const INPUTS = ["left", "right", "cycleUp", "cycleDown", "softDrop", "hardDrop"] as const;
export type Mode = (typeof MODES)[number];
export type Input = (typeof INPUTS)[number];

export interface GameOptions {
  readonly mode: Mode;
  /** A whole number from 0 to 4,294,967,295. The same seed and inputs give the same game. */
  readonly seed: number;
  /** The start level: 0 unless given. */
  readonly level?: number;
}

/** Later releases may add kinds. */
export type GameEvent =
  | { readonly kind: "lock"; readonly move: string; readonly points: number }
  | { readonly kind: "step"; readonly step: number; readonly jewels: number; readonly points: number }
  | { readonly kind: "level"; readonly level: number }
  | { readonly kind: "over" };

export interface Game {
  /** Plays 1/60 s, with these inputs in order, and tells what happened. */
  tick(inputs?: readonly Input[]): GameEvent[];
  readonly phase: PhaseName;
  /** The locked jewels: the rows from the highest jewel down to the floor. */
  readonly board: string[];
  /** The falling piece and its column, such as `"RGB@6"`. Null between pieces. */
  readonly piece: string | null;
  /** The piece after it, such as `"YYP"`. */
  readonly next: string | null;
  readonly score: number;
  readonly level: number;
  readonly jewels: number;
}

/**
 * Starts a game, at the beginning of its countdown.
 * @throws RangeError for an unknown mode, or a seed or start level out of range.
 */
export function startGame({ mode, seed, level = 0 }: GameOptions): Game {
  if (typeof seed !== "number" || typeof level !== "number")
    throw new TypeError("the seed and level must be numbers");
  if (!MODES.includes(mode))
    throw new RangeError(`unknown mode "${mode}"; the modes are ${MODES.join(", ")}`);
  checkWhole("seed", seed, MAX_SEED);
  const game = createGame(modeSetup(mode, { level }), seed);
  return {
    tick(inputs = []) {
      for (const input of inputs) checkInput(input);
      return tick(game, inputs).flatMap(publish);
    },
    get phase() {
      return phaseName(game);
    },
    get board() {
      return makeBoard(game.well);
    },
    get piece() {
      return fallingMove(game);
    },
    get next() {
      return game.queue.next === null ? null : makePiece(game.queue.next);
    },
    get score() {
      return game.score;
    },
    get level() {
      return levelOf(game);
    },
    get jewels() {
      return game.jewels;
    },
  };
}

function checkInput(input: Input): void {
  if (INPUTS.includes(input)) return;
  throw new RangeError(`unknown input "${input}"; the inputs are ${INPUTS.join(", ")}`);
}

/** The engine's own events are free to change, so only these plain ones leave the package. */
function publish(event: EngineEvent): GameEvent[] {
  switch (event.kind) {
    case "lock":
      return [{ kind: "lock", move: makeMove(event.move), points: event.points }];
    case "step":
      return [{ kind: "step", step: event.step, jewels: event.cells.length, points: event.points }];
    case "level":
      return [{ kind: "level", level: event.level }];
    case "over":
      return [{ kind: "over" }];
    default:
      return [];
  }
}
