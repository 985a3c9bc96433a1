import type { Ask } from "../arena/guest.ts";
import { DEFAULTS, MAX_ROUNDS, MAX_TIMEOUT } from "../arena/settings.ts";
import { MAX_SEED } from "../engine/random.ts";
import type { Turn } from "./bot.ts";
import { checkWhole } from "./check.ts";

interface Figures {
  readonly meter: number;
  /** The rows that an attack would make now. */
  readonly ready: number;
  /** The crush rows under the stack, and those on their way to it. */
  readonly floor: number;
  readonly coming: number;
  /** Those of `coming` that are no longer in flight. Each row of an attack blocks two of them. */
  readonly arrived: number;
}

/** What a player can see in a match. `position` is the room above the crush rows. */
export interface ArenaTurn extends Turn, Figures {
  readonly type: "turn";
  readonly moves: readonly string[];
  /** The well that this bot attacks, and the one that attacks it. In a duel they are the same. */
  readonly rival: Figures & { readonly board: readonly string[] };
  readonly attacker: Figures & { readonly board: readonly string[] };
  /** The round's clock, which is 0 on its first turn. */
  readonly ticks: number;
}

/** One of the turn's `moves`. `attack: true` holds Attack until the next turn. */
type Answer = string | { readonly move: string; readonly attack?: boolean };

/** A function, an opponent's name such as `"giralda"`, or a command line such as `"python3 bot.py"`. */
export type ArenaBot = string | ((turn: ArenaTurn) => Answer | Promise<Answer>);

export interface ArenaOptions {
  /** 20 unless given. Drawn rounds do not count. */
  readonly rounds?: number;
  /** The first seed: 1 unless given. A duel plays each seed from both sides, and a party plays each once. */
  readonly seed?: number;
  /** The opponent whose hands play the moves of a function or a command: `"giralda"` unless given. */
  readonly pace?: string;
  /** The seconds that a bot has for each answer: 10 unless given. */
  readonly timeout?: number;
  /** Called after each round that is played and counts, with the text of its replay file. The arena awaits it. */
  readonly onRound?: (round: { readonly number: number; readonly replay: string }) => unknown;
}

interface Forfeit<Index> {
  readonly bot: Index;
  readonly round: number;
  readonly message: string;
}

/** A bot is its index in the list that was given. */
export interface PartyResult<Index extends number = number> {
  /** For each bot. Bots that share first place in a party each get a win. */
  readonly wins: readonly number[];
  readonly rounds: readonly {
    /** Where first place is shared, the first of those bots. */
    readonly winner: Index;
    /** For each bot, from 1. */
    readonly places: readonly number[];
    readonly ticks: number;
    readonly seed: number;
    readonly inFirstWell: Index;
  }[];
  /** The 95% confidence interval of the first bot's share of the wins, from 0 to 1. Rounds won by forfeit are left out. */
  readonly interval: readonly [number, number];
  readonly draws: number;
  /** A bot that forfeits is last in that round and in all that are left. */
  readonly forfeits: readonly Forfeit<Index>[];
  /** The first of `forfeits`. A duel has at most one. */
  readonly forfeit: Forfeit<Index> | null;
}

/** A bot is 0 or 1, by the order in which the two were given. */
export interface ArenaResult extends PartyResult<0 | 1> {
  readonly wins: readonly [number, number];
}

function entryOf(bot: ArenaBot): string | Ask {
  if (typeof bot === "string") return bot;
  if (typeof bot !== "function") throw new TypeError("a bot is a function, a name or a command line");
  return async (turn) => {
    const answer = await bot(turn);
    return typeof answer === "string" ? { move: answer } : answer;
  };
}

/**
 * Plays rounds of versus between two bots, as `columnas arena` does.
 * @throws RangeError for an option out of range, and for a string that is neither a name nor a command.
 */
export function playArena(bot: ArenaBot, rival: ArenaBot, options?: ArenaOptions): Promise<ArenaResult>;
/** Plays a list of bots: duels if it has two, and parties if it has 3 to 40. */
export function playArena(bots: readonly ArenaBot[], options?: ArenaOptions): Promise<PartyResult>;
export function playArena(...args: DuelArguments | ListArguments): Promise<PartyResult> {
  return hasList(args) ? play(...args) : play([args[0], args[1]], args[2]);
}

type DuelArguments = [bot: ArenaBot, rival: ArenaBot, options?: ArenaOptions | undefined];
type ListArguments = [bots: readonly ArenaBot[], options?: ArenaOptions | undefined];

function hasList(args: DuelArguments | ListArguments): args is ListArguments {
  return Array.isArray(args[0]);
}

async function play(bots: readonly ArenaBot[], options: ArenaOptions = {}): Promise<PartyResult> {
  const { seed = DEFAULTS.seed, pace = DEFAULTS.pace, timeout = DEFAULTS.timeout, onRound } = options;
  const wanted = options.rounds ?? DEFAULTS.rounds;
  checkWhole("number of rounds", wanted, MAX_ROUNDS, 1);
  checkWhole("seed", seed, MAX_SEED);
  if (!(timeout > 0 && timeout <= MAX_TIMEOUT))
    throw new RangeError(
      `the timeout ${timeout} is not a number of seconds, above 0 and up to ${MAX_TIMEOUT}`,
    );
  const entries = Array.from(bots, entryOf);

  // Loaded on demand, so that a program with no use for the arena starts no slower.
  const { reportOf, runArena } = await import("../arena/arena.ts");
  const { makeReplayFile } = await import("../formats/replay-file.ts");
  const outcome = await runArena(entries, {
    rounds: wanted,
    seed,
    pace,
    timeout,
    onRound: (replay, number) => onRound?.({ number, replay: makeReplayFile(replay) }),
  });
  return reportOf(outcome);
}
