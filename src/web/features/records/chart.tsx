import type { Summary } from "../../../formats/summary.ts";
import { formatNumber } from "../../ui/language/current.ts";

const LATEST = 100;

interface ChartProps {
  /** Oldest first. */
  readonly games: readonly Summary[];
  /** Higher is better. */
  readonly rankOf: (game: Summary) => number;
  readonly inWords: (game: Summary) => string;
  readonly caption: (games: string) => string;
}

/** A dot for each of the latest games, under a line for the best so far. */
export function Chart({ games: all, rankOf, inWords, caption }: ChartProps) {
  const games = all.slice(-LATEST);
  const byValue = games.toSorted((one, other) => rankOf(one) - rankOf(other));
  const [worst, best] = [byValue[0], byValue.at(-1)];
  if (games.length < 2 || !worst || !best) return null;

  const x = (index: number) => (100 * index) / (games.length - 1);
  const y = (value: number) => 100 - (100 * (value - rankOf(worst))) / (rankOf(best) - rankOf(worst) || 1);
  let record = -Infinity;
  const steps = games.map((game, index) => {
    record = Math.max(record, rankOf(game));
    return index === 0 ? `M0 ${y(record)}` : `H${x(index)}V${y(record)}`;
  });
  const dots = games.map((game, index) => `M${x(index)} ${y(rankOf(game))}h0`);
  return (
    <figure class="chart">
      <div class="scale">
        <span>{inWords(best)}</span>
        <span>{inWords(worst)}</span>
      </div>
      <svg aria-hidden="true" viewBox="0 0 100 100" preserveAspectRatio="none">
        <path class="record" d={steps.join("")} />
        <path class="dots" d={dots.join("")} />
      </svg>
      <figcaption class="note">{caption(formatNumber(games.length))}</figcaption>
    </figure>
  );
}
