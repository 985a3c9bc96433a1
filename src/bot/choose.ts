import { wellOf } from "../engine/board.ts";
import { createChain, land, markStep, playMove } from "../engine/chain.ts";
import { cycleUp, type Move, PIECE_LENGTH } from "../engine/piece.ts";
import { createRandom, drawBelow, hashOf, type Random } from "../engine/random.ts";
import { cyclesOf } from "../engine/reach.ts";
import { markedCells } from "../engine/well.ts";
import type { SkillLevel } from "../modes/options.ts";
import type { Contest } from "./contest.ts";
import { type Weights, weightedEvaluator } from "./evaluate.ts";
import { isLearnedWell } from "./features.ts";
import { networkEvaluator, TRAINED_NETWORK } from "./network.ts";
import type { Observation } from "./observation.ts";
import { rollOutMoves } from "./rollouts.ts";
import { type Effort, LOSS, type RankedMove, searchMoves } from "./search.ts";
import { type Aim, type Mistakes, SKILLS } from "./skills.ts";
import { type Stakes, stakesOf } from "./stakes.ts";
import WEIGHTS from "./weights.json" with { type: "json" };

/** A solo player, by its aim and skill. */
export interface SoloStyle {
  readonly aim: Aim;
  readonly skill: SkillLevel;
  /** For `chain`: the length to build, and then set off. By default the bot builds the longest that it can. */
  readonly goal?: number;
}

/** The settings that decide how a bot chooses its moves. */
export interface Judgement extends Mistakes {
  readonly weights: Weights;
  readonly effort: Effort;
}

export type Style = (SoloStyle | Judgement) & {
  /** Changes the bot's guesses and mistakes. */
  readonly seed?: number;
  /** In a match, the standings of the bot, its target and its attacker, with the bot's tactics. */
  readonly contest?: Contest;
};

/** How much more often a diagonal is overlooked than any other move. */
const DIAGONAL_BLINDNESS = 2;

function searchSolo(
  observation: Observation,
  { aim, skill, goal }: SoloStyle,
  random: Random,
  stakes: Stakes | null,
) {
  const { deep, quick, rollouts } = SKILLS[skill];
  if (aim === "chain" && rollouts && isLearnedWell(observation) && stakes === null)
    return rollOutMoves(observation, networkEvaluator(TRAINED_NETWORK, goal), rollouts, random);
  const evaluator = weightedEvaluator(observation, { ...WEIGHTS[aim], goal: goal ?? WEIGHTS[aim].goal });
  return searchMoves(observation, evaluator, aim === "chain" ? deep : quick, random, stakes);
}

/** Puts the moves that meet the goal first. The search alone would often wait for a longer chain. */
function withGoalFirst(ranked: RankedMove[], observation: Observation, goal: number): RankedMove[] {
  const chain = createChain();
  const meeting = ranked.filter(({ piece, column, value }) => {
    playMove(wellOf(observation, observation.board), piece, column, 0, chain);
    return chain.steps >= goal && value > LOSS;
  });
  return [...meeting, ...ranked.filter((move) => !meeting.includes(move))];
}

function rankWithStyle(observation: Observation, style: Style, random: Random): Move[] {
  const stakes = style.contest ? stakesOf(style.contest) : null;
  if (!("aim" in style)) {
    const evaluator = weightedEvaluator(observation, style.weights);
    return withMistakes(
      searchMoves(observation, evaluator, style.effort, random, stakes),
      observation,
      style,
      random,
    );
  }
  const found = searchSolo(observation, style, random, stakes);
  const ranked = style.goal === undefined ? found : withGoalFirst(found, observation, style.goal);
  return withMistakes(ranked, observation, SKILLS[style.skill], random);
}

/** Every reachable move, best first. The same observation always gives the same order. */
export function rankMoves(seen: Observation, style: Style): Move[] {
  const { seed = 0 } = style;
  // The piece's cycling is ignored, so that a hint stays the same while the player follows it.
  const observation = { ...seen, piece: Math.min(...cyclesOf(seen.piece)) };
  const random = createRandom(hashOf([observation.board, observation.piece, observation.next].join()) + seed);
  return rankWithStyle(observation, style, random).map(({ piece, column }) => ({ piece, column }));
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
