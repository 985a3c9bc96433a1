import { wellOf } from "../engine/board.ts";
import { createChain, land, markStep } from "../engine/chain.ts";
import { cycleUp, type Move, PIECE_LENGTH } from "../engine/piece.ts";
import { createRandom, drawBelow, hashOf, type Random } from "../engine/random.ts";
import { cyclesOf } from "../engine/reach.ts";
import { markedCells } from "../engine/well.ts";
import type { SkillLevel } from "../modes/options.ts";
import type { Contest } from "./contest.ts";
import type { Weights } from "./evaluate.ts";
import type { Observation } from "./observation.ts";
import { type Effort, LOSS, type RankedMove, searchMoves } from "./search.ts";
import { type Aim, type Mistakes, SKILLS } from "./skills.ts";
import { stakesOf } from "./stakes.ts";
import WEIGHTS from "./weights.json" with { type: "json" };

/** A solo player, by its aim and skill. */
export interface SoloStyle {
  readonly aim: Aim;
  readonly skill: SkillLevel;
  /** For `chain`: the length to build, and then set off. Without it, as long as it can. */
  readonly goal?: number;
}

/** Any player, in full. */
export interface Judgement extends Mistakes {
  readonly weights: Weights;
  readonly effort: Effort;
}

export type Style = (SoloStyle | Judgement) & {
  /** Changes the bot's guesses and mistakes. */
  readonly seed?: number;
  /** In a match, how the two players stand, and what the bot makes of that. */
  readonly contest?: Contest;
};

/** How much more often a diagonal is overlooked than any other move. */
const DIAGONAL_BLINDNESS = 2;

function judgementOf({ aim, skill, goal = WEIGHTS[aim].goal }: SoloStyle): Judgement {
  const { deep, quick, overlooks, slips } = SKILLS[skill];
  return { weights: { ...WEIGHTS[aim], goal }, effort: aim === "chain" ? deep : quick, overlooks, slips };
}

/** Every reachable move, in the order that it would choose them. The same observation always gives the same order. */
export function rankMoves(seen: Observation, style: Style): Move[] {
  const { seed = 0, contest } = style;
  const judgement = "aim" in style ? judgementOf(style) : style;
  // However the piece is cycled, so that a hint that has been half followed stays the same.
  const observation = { ...seen, piece: Math.min(...cyclesOf(seen.piece)) };
  const random = createRandom(hashOf([observation.board, observation.piece, observation.next].join()) + seed);
  const stakes = contest ? stakesOf(contest) : null;
  const ranked = searchMoves(observation, judgement.weights, judgement.effort, random, stakes);
  return withMistakes(ranked, observation, judgement, random).map(({ piece, column }) => ({ piece, column }));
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
  { overlooks, slips }: Mistakes,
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
