import type { Opponent } from "../bot/opponents.ts";
import type { Match } from "../engine/match.ts";
import type { WellIndex } from "../engine/rules.ts";
import { searchAtOnce } from "../runner/bot-game.ts";
import { opponentSource } from "../runner/bot-source.ts";
import type { Source } from "../runner/source.ts";

/** An entrant's part in one round. */
export interface Player extends Source {
  /** Called before each tick. The game waits for a promise, which gives the cause of a forfeit, or null. */
  think?(match: Match, well: WellIndex): Promise<Fault | null> | null;
}

export interface Fault {
  /** What the bot did wrong, such as "gave no answer in 10 s". */
  readonly cause: string;
  /** The turn that the bot was given, as a line of JSON. */
  readonly turn: string;
}

export interface Entrant {
  readonly name: string;
  /** Creates the entrant's player for one round. `seed` is for the player's own random numbers. */
  sit(seed: number): Player;
  /** True for a command that could not be run at all, which is the user's mistake and no forfeit. */
  neverStarted?(): boolean;
  /** Ends the entrant's process. It is safe to call twice. */
  close?(): Promise<void>;
}

/** One of the game's own opponents, which plays just as it does in the page. */
export function opponentEntrant(opponent: Opponent, name = "bot"): Entrant {
  return { name, sit: (seed) => opponentSource(opponent, seed, searchAtOnce) };
}
