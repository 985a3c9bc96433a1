import { urgeToAttack } from "../bot/attack-timing.ts";
import type { Style } from "../bot/choose.ts";
import type { Contest } from "../bot/contest.ts";
import { type Observation, observe } from "../bot/observation.ts";
import { contestOf, OPPONENTS, type Opponent } from "../bot/opponents.ts";
import { type Pace, SKILLS } from "../bot/skills.ts";
import { createSteering, type Steering, steer } from "../bot/steering.ts";
import type { Match } from "../engine/match.ts";
import type { Move } from "../engine/piece.ts";
import type { Rules, WellIndex } from "../engine/rules.ts";
import { gameAt } from "../engine/state.ts";
import { SKILL_LEVELS } from "../modes/options.ts";
import type { ComputerSeat } from "../modes/seats.ts";
import type { Source } from "./source.ts";

/** Ranks the moves and calls `done`, at once or later. */
export type Search = (observation: Observation, style: Style, done: (ranking: Move[]) => void) => void;

export interface BotPlayer {
  readonly style: Style;
  /** In a match, gives the bot's view of it as each piece enters. */
  readonly contestIn?: (match: Match, well: WellIndex) => Contest;
  readonly pace: Pace;
  /** Holds the game during each search, so that it goes the same at any speed. Only for a game with no person in it. */
  readonly holdsGame?: boolean;
}

/** A bot that gives ordinary inputs, at a person's pace. */
export function botSource({ style, contestIn, pace, holdsGame }: BotPlayer, search: Search): Source {
  /** The piece that is being steered. Null while the bot has none. */
  let current: { readonly pieces: number; readonly steering: Steering } | null = null;
  return {
    isReady: () => !holdsGame || current?.steering.ranking !== null,
    read({ state, well, hasTurn }) {
      const game = gameAt(state, well);
      if (!hasTurn || game.phase.kind !== "falling" || current?.pieces !== game.pieces) current = null;
      const observation = hasTurn && current === null && observe(game);
      if (observation) {
        const steering = createSteering(game, pace);
        current = { pieces: game.pieces, steering };
        const contest = state.match ? contestIn?.(state.match, well) : undefined;
        search(observation, { ...style, contest }, (ranking) => {
          steering.ranking = ranking;
        });
      }
      return current ? steer(current.steering, game) : [];
    },
  };
}

/** An opponent thinks about attacking once in this many ticks. */
const GLANCE = 6;

/** Two opponents need different seeds, or equals would mirror each other for ever. */
export function opponentSource(opponent: Opponent, seed: number, search: Search): Source {
  const { judgement, pace, reaction } = opponent;
  const contestIn = (match: Match, well: WellIndex) => contestOf(match, well, opponent);
  const moves = botSource({ style: { ...judgement, seed }, contestIn, pace }, search);
  let wantedSince: number | null = null;
  return {
    read(view) {
      const { tick, state, well } = view;
      const inputs = moves.read(view) ?? [];
      if (state.match?.sides[well]?.place !== null || tick % GLANCE !== 0) return inputs;
      const urge = urgeToAttack(state.match, well, opponent);
      wantedSince = urge === "none" ? null : (wantedSince ?? tick);
      return urge === "now" && tick - (wantedSince ?? tick) >= reaction ? [...inputs, "attack"] : inputs;
    },
  };
}

/** A lesson's rival. It moves no piece, and attacks once every other well has locked one. */
const DUMMY: Source = {
  read: ({ state, well }) =>
    state.games.every(({ pieces }, index) => index === well || pieces > 0) ? ["attack"] : [],
};

/** What plays the computer's seat: an opponent of the ladder in a match, and otherwise a partner that plays safe. */
export function computerSource(
  { kind, rung, well }: ComputerSeat,
  { versus }: Rules,
  search: Search,
): Source {
  if (kind === "dummy") return DUMMY;
  if (versus) return opponentSource(OPPONENTS[rung], well, search);
  // A partner has only the five skills.
  const skill = SKILL_LEVELS.find((level) => level === rung) ?? 5;
  return botSource({ style: { aim: "survive", skill }, pace: SKILLS[skill].pace }, search);
}
