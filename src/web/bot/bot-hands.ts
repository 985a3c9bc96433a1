import type { Style } from "../../bot/choose.ts";
import { createPilot, type Pilot, steer } from "../../bot/pilot.ts";
import { sightOf } from "../../bot/sight.ts";
import { SKILLS } from "../../bot/skills.ts";
import type { Game, Input } from "../../engine/game.ts";
import { askForMoves } from "./ask.ts";

/** Gives a game's inputs, when called once for each tick. The game never waits for the search. */
export function createBotHands(game: Game, style: Style): () => Input[] {
  let latest: { readonly pieces: number; readonly pilot: Pilot } | undefined;
  return () => {
    const sight = latest?.pieces !== game.pieces && sightOf(game);
    if (sight) {
      const pilot = createPilot(game, SKILLS[style.skill].pace);
      latest = { pieces: game.pieces, pilot };
      askForMoves(sight, style, (ranking) => {
        pilot.ranking = ranking;
      });
    }
    return latest ? steer(latest.pilot, game) : [];
  };
}
