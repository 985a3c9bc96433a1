import { wellOf } from "../engine/board.ts";
import { createChain, land, markStep } from "../engine/chain.ts";
import { cycleUp, type Move, PIECE_LENGTH } from "../engine/piece.ts";
import { createRandom, drawBelow, hashOf, type Random } from "../engine/random.ts";
import { cyclesOf } from "../engine/reach.ts";
import { markedCells } from "../engine/well.ts";
import type { SkillLevel } from "../modes/options.ts";
import type { Observation } from "./observation.ts";
import { LOSS, type RankedMove, searchMoves } from "./search.ts";
import { type Aim, SKILLS, type Skill } from "./skills.ts";
import WEIGHTS from "./weights.json" with { type: "json" };

export interface Style {
  readonly aim: Aim;
  readonly skill: SkillLevel;
  /** Changes the bot's guesses and mistakes. */
  readonly seed?: number;
}

/** How much more often a diagonal is overlooked than any other move. */
const DIAGONAL_BLINDNESS = 2;

/** Every reachable move, in the order that it would choose them. The same observation always gives the same order. */
export function rankMoves(seen: Observation, { aim, skill: level, seed = 0 }: Style): Move[] {
  const skill = SKILLS[level];
  // However the piece is cycled, so that a hint that has been half followed stays the same.
  const observation = { ...seen, piece: Math.min(...cyclesOf(seen.piece)) };
  const random = createRandom(hashOf([observation.board, observation.piece, observation.next].join()) + seed);
  const ranked = searchMoves(observation, WEIGHTS[aim], aim === "chain" ? skill.deep : skill.quick, random);
  return withMistakes(ranked, observation, skill, random).map(({ piece, column }) => ({ piece, column }));
}

export function bestMove(observation: Observation, style: Style): Move {
  const [best] = rankMoves(observation, style);
  if (best === undefined) throw new Error("the entry column is always reachable");
  return best;
}

/** Even a beginner sees a move that loses, so no mistake leads to one. */
function withMistakes(
  ranked: RankedMove[],
  observation: Observation,
  { overlooks, slips }: Skill,
  random: Random,
): Move[] {
  const happens = (inHundred: number) => drawBelow(random, 100) < inHundred;
  const safe = ranked.filter(({ value }) => value > LOSS);
  const meant = safe.find(
    (move) =>
      overlooks === 0 ||
      !happens(overlooks * (clearsOnlyDiagonals(observation, move) ? DIAGONAL_BLINDNESS : 1)),
  );
  if (meant === undefined) return ranked;
  const slipsOf = safe.filter((move) => isOnePressFrom(meant, move));
  const made = (slipsOf.length > 0 && happens(slips) && slipsOf[drawBelow(random, slipsOf.length)]) || meant;
  return [made, ...ranked.filter((move) => move !== made)];
}

function isOnePressFrom(meant: Move, move: Move): boolean {
  if (move.piece === meant.piece) return Math.abs(move.column - meant.column) === 1;
  return move.column === meant.column && move.piece === cycleUp(meant.piece);
}

function clearsOnlyDiagonals(observation: Observation, { piece, column }: Move): boolean {
  const [well, chain] = [wellOf(observation, observation.board), createChain()];
  land(well, piece, column, 0, chain);
  if (!markStep(well, chain)) return false;
  const cells = markedCells(well);
  return cells.every((cell) =>
    (["row", "column"] as const).every(
      (way) => cells.filter((other) => other[way] === cell[way]).length < PIECE_LENGTH,
    ),
  );
}
