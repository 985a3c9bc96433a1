// A computer player. Like a person, it gives each tick's inputs, and the game never waits for it.
import type { Game, Input, Phase } from "../engine/game.ts";
import type { Match } from "../engine/match.ts";
import type { Move } from "../engine/piece.ts";
import type { Seat } from "../engine/rules.ts";
import type { Style } from "./choose.ts";
import { OPPONENTS, wantsToAttack } from "./opponents.ts";
import { createPilot, type Pilot, steer } from "./pilot.ts";
import { type Sight, sightOf } from "./sight.ts";
import type { Pace, SkillLevel } from "./skills.ts";

/** Call once for each tick. */
export type Hands = () => Input[];

/** Has the search done, now or later. */
export type Ask = (sight: Sight, style: Style, hear: (ranking: Move[]) => void) => void;

export function createHands(game: Game, style: Style, pace: Pace, ask: Ask): Hands {
  let latest: { readonly falling: Phase; readonly pilot: Pilot } | undefined;
  return () => {
    const sight = latest?.falling !== game.phase && sightOf(game);
    if (sight) {
      const pilot = createPilot(game, pace);
      latest = { falling: game.phase, pilot };
      ask(sight, style, (ranking) => {
        pilot.ranking = ranking;
      });
    }
    return latest ? steer(latest.pilot, game) : [];
  };
}

export function createOpponent(match: Match, seat: Seat, skill: SkillLevel, ask: Ask): Hands {
  const opponent = OPPONENTS[skill];
  // Numbers of its own, or two alike would mirror each other for ever.
  const style = { aim: opponent.aim, skill, seed: seat };
  const hands = createHands(match.sides[seat].game, style, opponent.pace, ask);
  let wantedFor = 0;
  return () => {
    wantedFor = wantsToAttack(match, seat, opponent) ? wantedFor + 1 : 0;
    return wantedFor > opponent.reaction ? [...hands(), "attack"] : hands();
  };
}
