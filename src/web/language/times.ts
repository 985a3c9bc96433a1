import { TICKS_PER_SECOND } from "../../engine/rules.ts";
import type { Summary } from "../../formats/summary.ts";
import { formatNumber, language } from "./current.ts";

const twoDigits = (number: number) => String(Math.floor(number)).padStart(2, "0");

/** Formats ticks as 3:05, or 1:03:05. */
export function formatTime(ticks: number): string {
  const seconds = Math.floor(ticks / TICKS_PER_SECOND);
  const minutes = Math.floor(seconds / 60);
  const start = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${twoDigits(minutes % 60)}`;
  return `${start}:${twoDigits(seconds % 60)}`;
}

/** Formats ticks with hundredths, as a stopwatch does. */
function formatExactTime(ticks: number): string {
  const point = formatNumber(0.5).charAt(1);
  return `${formatTime(ticks)}${point}${twoDigits((100 * (ticks % TICKS_PER_SECOND)) / TICKS_PER_SECOND)}`;
}

/** What a game is judged by: a match's rounds, the time of a Flash that was cleared, and otherwise the score. */
export function formatMerit({
  ending,
  ticks,
  score,
  wins,
}: Pick<Summary, "ending" | "ticks" | "score" | "wins">): string {
  if (wins) return wins.join("–");
  return ending === "cleared" ? formatExactTime(ticks) : formatNumber(score);
}

export function formatDate(moment: number): string {
  return new Date(moment).toLocaleString(language.value, { dateStyle: "medium", timeStyle: "short" });
}
