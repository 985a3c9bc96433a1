import { bestMove } from "../bot/choose.ts";
import type { Observation } from "../bot/observation.ts";
import { playUntimed, seededPieces } from "../bot/untimed-game.ts";
import { wellOf } from "../engine/board.ts";
import { makeMove, makePiece, type Piece, parsePiece } from "../engine/piece.ts";
import { MAX_SEED } from "../engine/random.ts";
import { reachableMoves } from "../engine/reach.ts";
import { SKILL_LEVELS } from "../modes/options.ts";
import { modeRules } from "../modes/setup.ts";
import { checkWhole } from "./check.ts";
import { type Position, settled } from "./position.ts";

const AIMS = ["survive", "chain"] as const;
const MAX_PIECES = 1_000_000;

/** What a player can see. */
export interface Turn {
  readonly position: Position;
  /** Such as `"RGB"`. */
  readonly piece: string;
  readonly next: string | null;
}

/** A bot is given the turn and every reachable move, such as `"GBR@3"`, and returns one of them. */
export type Bot = (turn: Turn & { readonly moves: readonly string[] }) => string;

export interface BotOptions {
  /** `"survive"` unless given. */
  readonly aim?: (typeof AIMS)[number];
  /** From 1 to 5. The default is 5. */
  readonly skill?: number;
}

export interface BotResult {
  readonly moves: readonly string[];
  readonly score: number;
  readonly longestChain: number;
  readonly over: boolean;
}

/**
 * The game's own bot. It gives the same move for the same turn, on every machine.
 * @throws RangeError for an unknown aim or skill.
 */
export function createBot({ aim = "survive", skill = 5 }: BotOptions = {}): (turn: Turn) => string {
  const level = SKILL_LEVELS.find((known) => known === skill);
  if (level === undefined) throw new RangeError(`the skill ${skill} is not a whole number from 1 to 5`);
  if (!AIMS.includes(aim)) throw new RangeError(`unknown aim "${aim}"; the aims are ${AIMS.join(", ")}`);
  return (turn) => makeMove(bestMove(observationOfTurn(turn), { aim, skill: level }));
}

function readPiece(text: string): Piece {
  const piece = parsePiece(String(text));
  if (piece === undefined) throw new RangeError(`"${text}" is not a piece, such as "RGB"`);
  return piece;
}

function observationOfTurn({ position, piece, next }: Turn): Observation {
  const { width, height, board } = settled(position);
  const { entryRow, colours } = modeRules("practice", { width, height });
  return {
    width,
    height,
    entryRow,
    colours,
    board,
    piece: readPiece(piece),
    next: next ? readPiece(next) : null,
  };
}

/**
 * Lets a bot play a seed's first pieces in a 6×13 well, at level 0 and with no clock.
 * @throws RangeError for a value out of range, and if the bot returns a move that it was not offered.
 */
export function playGame(
  bot: Bot,
  { seed, pieces }: { readonly seed: number; readonly pieces: number },
): BotResult {
  checkWhole("seed", seed, MAX_SEED);
  checkWhole("number of pieces", pieces, MAX_PIECES);
  const rules = modeRules("practice");
  const turns = [
    ...playUntimed({ ...rules, pieces: seededPieces(seed, pieces, rules.colours) }, (observation) =>
      ask(bot, observation),
    ),
  ];
  return {
    moves: turns.map(({ move }) => makeMove(move)),
    score: turns.reduce((sum, { points }) => sum + points, 0),
    longestChain: turns.reduce((longest, { steps }) => Math.max(longest, steps), 0),
    over: turns.at(-1)?.isOver ?? false,
  };
}

function ask(bot: Bot, observation: Observation) {
  const { width, height, board, piece, next, entryRow } = observation;
  const moves = reachableMoves(wellOf(observation, board), piece, entryRow);
  const answer = bot({
    position: { width, height, level: 0, board, over: false, pieces: [], goal: null, title: null },
    piece: makePiece(piece),
    next: next === null ? null : makePiece(next),
    moves: moves.map(makeMove),
  });
  const move = moves.find((offered) => makeMove(offered) === answer);
  if (move === undefined) throw new RangeError(`the bot played "${answer}", which is not one of its moves`);
  return move;
}
