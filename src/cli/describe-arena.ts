import type { ArenaOutcome } from "../arena/arena.ts";
import { playedRounds } from "../arena/series.ts";
import { WELLS } from "../engine/pair.ts";
import { TICKS_PER_SECOND } from "../engine/rules.ts";
import { count } from "./output.ts";

const perCent = (share: number) => `${Math.round(100 * share)}%`;

/** The table of wins, and a line about the rounds. */
export function describeArena(outcome: ArenaOutcome): string[] {
  const { names, wins, rounds, draws, interval, forfeit } = outcome;
  const [low, high] = interval;
  const intervals = [interval, [1 - high, 1 - low]] as const;
  const width = Math.max("bot".length, ...names.map((name) => name.length));
  const row = (name: string, won: string, rate: string, range: string) =>
    [name.padEnd(width), won.padStart(6), rate.padStart(8), range].join("  ");

  const played = playedRounds(outcome);
  const rateOf = (bot: number) => played.filter(({ winner }) => winner === bot).length / played.length;
  const median = played.map(({ ticks }) => ticks).sort((one, other) => one - other)[played.length >> 1];
  const notes = [
    count(rounds.length, "round"),
    forfeit && `${rounds.length - played.length} by forfeit (left out of the rates)`,
    median !== undefined && `median ${Math.round(median / TICKS_PER_SECOND)} s`,
    draws > 0 && `${count(draws, "draw")} not counted`,
  ];
  return [
    row("bot", "wins", "win rate", "95% interval"),
    ...WELLS.map((bot) =>
      row(
        names[bot],
        String(wins[bot]),
        played.length > 0 ? perCent(rateOf(bot)) : "-",
        played.length > 0 ? intervals[bot].map(perCent).join(" to ") : "-",
      ),
    ),
    notes.filter(Boolean).join(", "),
  ];
}
