// What a guest's bot is told and what it answers. docs/arena.md describes the protocol, which may only gain keys.

import { rowsOnTheirWay } from "../bot/standing.ts";
import { attackerOf, targetOf } from "../engine/attack.ts";
import { type Board, makeBoard, wellOf } from "../engine/board.ts";
import { rowsComing, rowsReady } from "../engine/crush.ts";
import { levelOf } from "../engine/game.ts";
import { itemAt } from "../engine/lists.ts";
import type { Match } from "../engine/match.ts";
import { type Move, makeMove, makePiece, type Piece } from "../engine/piece.ts";
import { reachableMoves } from "../engine/reach.ts";
import type { WellIndex } from "../engine/rules.ts";
import { ANY_WELL } from "../engine/well.ts";

const MAX_QUOTED = 120;

interface Figures {
  readonly meter: number;
  readonly ready: number;
  readonly floor: number;
  readonly coming: number;
  readonly arrived: number;
}

interface OtherWell extends Figures {
  readonly board: Board;
}

export interface TurnMessage extends Figures {
  readonly type: "turn";
  /** Every key of the library's `Position`, so that the library's functions accept it unchanged. */
  readonly position: {
    readonly width: number;
    readonly height: number;
    readonly board: Board;
    readonly level: number;
    readonly over: false;
    readonly pieces: readonly [];
    readonly goal: null;
    readonly title: null;
  };
  readonly piece: string;
  readonly next: string | null;
  readonly moves: readonly string[];
  /** The well that this bot attacks, and the one that attacks it. In a duel they are the same. */
  readonly rival: OtherWell;
  readonly attacker: OtherWell;
  readonly ticks: number;
}

export interface Answer {
  readonly move: Move;
  readonly attack: boolean;
}

/** A bot has broken the protocol. The message goes after "it", as in "gave no answer". */
export class Forfeit extends Error {}

/** Quotes a bot's output, cut short and with control characters escaped. */
export function quote(text: string): string {
  return JSON.stringify(text.length > MAX_QUOTED ? `${text.slice(0, MAX_QUOTED)}…` : text);
}

function figuresOf(match: Match, well: WellIndex): Figures {
  const side = itemAt(match.sides, well);
  const { meter, game } = side;
  const coming = rowsOnTheirWay(match, well);
  return { meter, ready: rowsReady(side), floor: game.well.floor, coming, arrived: rowsComing(side) };
}

function describeOther(match: Match, well: WellIndex): OtherWell {
  return { board: makeBoard(itemAt(match.sides, well).game.well), ...figuresOf(match, well) };
}

/** The turn for a piece that has just entered, and its moves as the engine has them. */
export function turnOf(match: Match, well: WellIndex, piece: Piece): { turn: TurnMessage; moves: Move[] } {
  const { game } = itemAt(match.sides, well);
  const { width } = game.rules;
  // The room above the crush rows can be lower than the lowest valid position.
  const height = Math.max(game.rules.height - game.well.floor, ANY_WELL.height.min);
  const board = makeBoard(game.well);
  const moves = reachableMoves(wellOf({ width, height }, board), piece, height - 1);
  const turn: TurnMessage = {
    type: "turn",
    position: {
      width,
      height,
      board,
      level: levelOf(game),
      over: false,
      pieces: [],
      goal: null,
      title: null,
    },
    piece: makePiece(piece),
    next: game.queue.next === null ? null : makePiece(game.queue.next),
    moves: moves.map(makeMove),
    ...figuresOf(match, well),
    rival: describeOther(match, targetOf(match, well)),
    attacker: describeOther(match, attackerOf(match, well)),
    ticks: game.ticks,
  };
  return { turn, moves };
}

/** @throws Forfeit unless the answer names one of these moves. */
export function readAnswer(answer: unknown, moves: readonly Move[]): Answer {
  if (typeof answer !== "object" || answer === null || !("move" in answer) || typeof answer.move !== "string")
    throw new Forfeit(`gave an answer with no "move", such as {"move": "${moves.map(makeMove)[0]}"}`);
  const attack = ("attack" in answer ? answer.attack : null) ?? false;
  if (typeof attack !== "boolean") throw new Forfeit('gave an "attack" that is neither true nor false');
  const move = moves.find((offered) => makeMove(offered) === answer.move);
  if (move === undefined) throw new Forfeit(`played ${quote(answer.move)}, which is not one of its moves`);
  return { move, attack };
}
