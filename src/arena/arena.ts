// The arena as its users see it: bots by name, by command line or as functions.

import { OPPONENTS } from "../bot/opponents.ts";
import { MAX_WELLS } from "../engine/rules.ts";
import { OPPONENT_NAMES } from "../modes/options.ts";
import { commandEntrant } from "./command.ts";
import { type Entrant, opponentEntrant } from "./entrant.ts";
import { type Ask, guestPlayer, type Terms } from "./guest.ts";
import { playSeries, type Series, type SeriesOptions, winInterval } from "./series.ts";
import { NAMES, rungNamed } from "./settings.ts";

export interface ArenaSettings extends SeriesOptions {
  /** The name of the opponent at whose pace the guests' moves are played. */
  readonly pace: string;
  readonly timeout: number;
}

export interface ArenaOutcome extends Series {
  readonly names: readonly string[];
}

/** What the command prints as JSON, and the library returns. */
export function reportOf({ wins, rounds, played, draws, forfeits }: Series) {
  return { wins, rounds, interval: winInterval(played, 0), draws, forfeit: forfeits[0] ?? null, forfeits };
}

function entrantOf(bot: string | Ask, index: number, terms: Terms): Entrant {
  if (typeof bot !== "string") return { name: `bot ${index + 1}`, sit: () => guestPlayer(bot, terms) };
  const rung = rungNamed(bot);
  return rung ? opponentEntrant(OPPONENTS[rung], OPPONENT_NAMES[rung]) : commandEntrant(bot, terms);
}

function unknownBot(name: string): RangeError {
  return new RangeError(`"${name}" is neither a command that can be run nor one of ${NAMES.join(", ")}`);
}

/** @throws RangeError for too few or too many bots, an unknown pace, and for a string that is neither a name nor a command. */
export async function runArena(
  bots: readonly (string | Ask)[],
  settings: ArenaSettings,
): Promise<ArenaOutcome> {
  if (bots.length < 2 || bots.length > MAX_WELLS)
    throw new RangeError(`the arena takes 2 to ${MAX_WELLS} bots, not ${bots.length}`);
  const hands = rungNamed(settings.pace);
  if (!hands) throw new RangeError(`unknown pace "${settings.pace}"; the paces are ${NAMES.join(", ")}`);
  if (bots.some((bot) => typeof bot === "string" && bot.trim() === "")) throw unknownBot("");
  const terms = { pace: OPPONENTS[hands].pace, timeout: settings.timeout };
  const entrants: Entrant[] = [];
  try {
    for (const [index, bot] of bots.entries()) entrants.push(entrantOf(bot, index, terms));
    const series = await playSeries(entrants, {
      ...settings,
      onRound(replay, number) {
        // A party would otherwise play all of its rounds before it reported a mistyped command.
        const missing = entrants.find((entrant) => entrant.neverStarted?.());
        if (missing) throw unknownBot(missing.name);
        return settings.onRound?.(replay, number);
      },
    });
    return { ...series, names: entrants.map(({ name }) => name) };
  } finally {
    await Promise.all(entrants.map((entrant) => entrant.close?.()));
  }
}
