// The arena as its users see it: bots by name, by command line or as functions.

import { OPPONENTS } from "../bot/opponents.ts";
import { eachWell } from "../engine/pair.ts";
import type { Pair } from "../engine/rules.ts";
import { OPPONENT_NAMES } from "../modes/opponent-names.ts";
import { commandEntrant } from "./command.ts";
import { type Entrant, opponentEntrant } from "./entrant.ts";
import { type Ask, guestPlayer, type Terms } from "./guest.ts";
import { winInterval } from "./interval.ts";
import { playedRounds, playSeries, type Series, type SeriesOptions } from "./series.ts";
import { NAMES, rungNamed } from "./settings.ts";

export interface ArenaSettings extends SeriesOptions {
  /** The name of the opponent whose hands play the guests' moves. */
  readonly pace: string;
  readonly timeout: number;
}

export interface ArenaOutcome extends Series {
  readonly names: Pair<string>;
  readonly interval: Pair<number>;
}

function entrantOf(bot: string | Ask, index: number, terms: Terms): Entrant {
  if (typeof bot !== "string") return { name: `bot ${index + 1}`, sit: () => guestPlayer(bot, terms) };
  const rung = rungNamed(bot);
  return rung ? opponentEntrant(OPPONENTS[rung], OPPONENT_NAMES[rung]) : commandEntrant(bot, terms);
}

function unknownBot(name: string): RangeError {
  return new RangeError(`"${name}" is neither a command that can be run nor one of ${NAMES.join(", ")}`);
}

/** @throws RangeError for an unknown pace, and for a string that is neither a name nor a command. */
export async function runArena(bots: Pair<string | Ask>, settings: ArenaSettings): Promise<ArenaOutcome> {
  const hands = rungNamed(settings.pace);
  if (!hands) throw new RangeError(`unknown pace "${settings.pace}"; the paces are ${NAMES.join(", ")}`);
  if (bots.some((bot) => typeof bot === "string" && bot.trim() === "")) throw unknownBot("");
  const terms = { pace: OPPONENTS[hands].pace, timeout: settings.timeout };
  const started: Entrant[] = [];
  try {
    const entrants = eachWell((index) => {
      const entrant = entrantOf(bots[index], index, terms);
      started.push(entrant);
      return entrant;
    });
    const series = await playSeries(entrants, settings);
    const missing = entrants.find((entrant) => entrant.neverStarted?.());
    if (missing) throw unknownBot(missing.name);
    const names = eachWell((index) => entrants[index].name);
    return { ...series, names, interval: winInterval(playedRounds(series)) };
  } finally {
    await Promise.all(started.map((entrant) => entrant.close?.()));
  }
}
