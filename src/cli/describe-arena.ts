import type { ArenaOutcome } from "../arena/arena.ts";
import { winInterval, winsIn } from "../arena/series.ts";
import { itemAt } from "../engine/lists.ts";
import { TICKS_PER_SECOND } from "../engine/rules.ts";
import { count } from "./output.ts";

const perCent = (share: number) => `${Math.round(100 * share)}%`;

/** The table of wins, and a line about the rounds. A party's table has each bot's mean place too. */
export function describeArena({ names, wins, rounds, played, draws }: ArenaOutcome): string[] {
  const width = Math.max("bot".length, ...names.map((name) => name.length));
  function row(name: string, won: string, rate: string, place: string, interval: string): string {
    const places = names.length > 2 ? [place.padStart(10)] : [];
    return [name.padEnd(width), won.padStart(6), rate.padStart(8), ...places, interval].join("  ");
  }
  function rowOf(name: string, bot: number): string {
    if (played.length === 0) return row(name, String(wins[bot]), "-", "-", "-");
    const meanPlace = played.reduce((sum, { places }) => sum + itemAt(places, bot), 0) / played.length;
    const interval = winInterval(played, bot).map(perCent).join(" to ");
    return row(
      name,
      String(wins[bot]),
      perCent(winsIn(played, bot) / played.length),
      meanPlace.toFixed(1),
      interval,
    );
  }

  const median = played.map(({ ticks }) => ticks).sort((one, other) => one - other)[played.length >> 1];
  const notes = [
    count(rounds.length, "round"),
    played.length < rounds.length && `${rounds.length - played.length} by forfeit (left out of the rates)`,
    median !== undefined && `median ${Math.round(median / TICKS_PER_SECOND)} s`,
    draws > 0 && `${count(draws, "draw")} not counted`,
  ];
  return [
    row("bot", "wins", "win rate", "mean place", "95% interval"),
    ...names.map(rowOf),
    notes.filter(Boolean).join(", "),
  ];
}
