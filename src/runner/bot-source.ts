import type { Style } from "../bot/choose.ts";
import { type Observation, observe } from "../bot/observation.ts";
import { OPPONENTS, wantsToAttack } from "../bot/opponents.ts";
import { type Pace, SKILLS } from "../bot/skills.ts";
import { createSteering, type Steering, steer } from "../bot/steering.ts";
import type { Move } from "../engine/piece.ts";
import type { Rules, WellIndex } from "../engine/rules.ts";
import { gameAt } from "../engine/state.ts";
import type { Rung } from "../modes/options.ts";
import type { Source } from "./seat.ts";

/** Ranks the moves and calls `done`, at once or later. */
export type Search = (observation: Observation, style: Style, done: (ranking: Move[]) => void) => void;

export interface BotPlayer {
  readonly style: Style;
  readonly pace: Pace;
  /** Holds the game during each search, so that it goes the same at any speed. Only for a game with no person in it. */
  readonly holdsGame?: boolean;
}

/** A bot that gives ordinary inputs, at a person's pace. */
export function botSource({ style, pace, holdsGame }: BotPlayer, search: Search): Source {
  /** Null while it has no piece. */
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
        search(observation, style, (ranking) => {
          steering.ranking = ranking;
        });
      }
      return current ? steer(current.steering, game) : [];
    },
  };
}

/** The bot of this skill in a seat: an opponent of the ladder in a match, and otherwise a partner that plays safe. */
export function seatedBot(rung: Rung, { versus }: Rules, well: WellIndex, search: Search): Source {
  const skill = rung === 6 ? 5 : rung;
  if (versus === null)
    return botSource({ style: { aim: "survive", skill }, pace: SKILLS[skill].pace }, search);
  const opponent = OPPONENTS[skill];
  // Each well has its own random numbers, or two equal bots would mirror each other for ever.
  const moves = botSource({ style: { aim: opponent.aim, skill, seed: well }, pace: opponent.pace }, search);
  let wantedFor = 0;
  return {
    read(view) {
      const { match } = view.state;
      wantedFor = match && wantsToAttack(match, well, opponent) ? wantedFor + 1 : 0;
      const inputs = moves.read(view) ?? [];
      return wantedFor > opponent.reaction ? [...inputs, "attack"] : inputs;
    },
  };
}

/** The rival in a lesson. It waits for the player's first piece. */
export const DUMMY: Source = { read: ({ state }) => (state.game.pieces > 0 ? ["attack"] : []) };
