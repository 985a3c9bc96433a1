import { TICKS_PER_SECOND } from "../../../engine/rules.ts";
import type { Summary } from "../../../formats/summary.ts";
import { MERIT_OF_STEP, measureOf, type Totals } from "../../../modes/ranking.ts";
import { isParty, withOwnFirst } from "../../../modes/seats.ts";
import type { ModeName } from "../../../modes/table.ts";
import { formatNumber, language, messages } from "./current.ts";

const twoDigits = (number: number) => String(Math.floor(number)).padStart(2, "0");

const decimalPoint = () => formatNumber(0.5).charAt(1);

const signOf = (number: number) => (number < 0 ? "−" : "+");

/** Formats ticks as 3:05, or 1:03:05. */
export function formatTime(ticks: number): string {
  const seconds = Math.floor(ticks / TICKS_PER_SECOND);
  const minutes = Math.floor(seconds / 60);
  const start = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${twoDigits(minutes % 60)}`;
  return `${start}:${twoDigits(seconds % 60)}`;
}

/** Formats ticks with hundredths, as a stopwatch does. */
export function formatExactTime(ticks: number): string {
  return `${formatTime(ticks)}${decimalPoint()}${twoDigits((100 * (ticks % TICKS_PER_SECOND)) / TICKS_PER_SECOND)}`;
}

/** What a game is judged by: a match's rounds, a time, a chain or a score. */
export function formatMerit(
  game: Totals & Partial<Pick<Summary, "wins" | "place" | "seats" | "online">>,
): string {
  const { wins, place, online, seats = [] } = game;
  const say = messages.value.versus;
  if (online?.outcome && game.ending === null) return online.outcome === "void" ? "–" : say.forfeit;
  if (wins && isParty({ seats }))
    return place ? say.placeOf(say.place(place), wins.length) : formatTime(game.ticks);
  if (wins) return withOwnFirst(wins, { seats }).join("–");
  if (game.ending === "cleared") return formatExactTime(game.ticks);
  const measure = measureOf(game.mode);
  if (measure === "time") return "–";
  if (measure === "score") return formatNumber(game.score);
  return game.longestChain === 0 ? "×0" : messages.value.results.chainIn(game.longestChain, game.chainAt);
}

/** A merit of this mode, or a difference between two, without its sign. */
export function formatAmount(mode: ModeName, merit: number): string {
  const measure = measureOf(mode);
  if (measure === "chain") return `×${Math.ceil(Math.abs(merit) / MERIT_OF_STEP)}`;
  return (measure === "time" ? formatExactTime : formatNumber)(Math.abs(merit));
}

/** Such as +12 or −0.5. */
export function formatSigned(number: number): string {
  return `${signOf(number)}${formatNumber(Math.abs(number))}`;
}

/** Formats ticks as +1.0 or −0.3 seconds. */
export function formatTimeGap(ticks: number): string {
  const tenths = Math.round((10 * Math.abs(ticks)) / TICKS_PER_SECOND);
  return `${signOf(ticks)}${Math.floor(tenths / 10)}${decimalPoint()}${tenths % 10}`;
}

export function formatPace(pieces: number, ticks: number): string {
  return formatNumber(Math.round((100 * pieces * TICKS_PER_SECOND) / Math.max(ticks, 1)) / 100);
}

export function formatDate(moment: number): string {
  return new Date(moment).toLocaleString(language.value, { dateStyle: "medium", timeStyle: "short" });
}
