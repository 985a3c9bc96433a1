import type { Summary } from "../../../formats/summary.ts";
import { formatNumber, messages } from "../../language/current.ts";
import { formatMerit } from "../../language/times.ts";
import { meritOf } from "../../storage/tables.ts";

const LATEST = 100;

/** A dot for each of a table's latest games, under a line for the best so far. Better is always higher. */
export function Chart({ games: all }: { readonly games: readonly Summary[] }) {
  const games = all.slice(-LATEST);
  const byMerit = games.toSorted((one, other) => meritOf(one) - meritOf(other));
  const [worst, best] = [byMerit[0], byMerit.at(-1)];
  if (games.length < 2 || !worst || !best) return null;

  const x = (index: number) => (100 * index) / (games.length - 1);
  const y = (merit: number) => 100 - (100 * (merit - meritOf(worst))) / (meritOf(best) - meritOf(worst) || 1);
  let record = -Infinity;
  const steps = games.map((game, index) => {
    record = Math.max(record, meritOf(game));
    return index === 0 ? `M0 ${y(record)}` : `H${x(index)}V${y(record)}`;
  });
  const dots = games.map((game, index) => `M${x(index)} ${y(meritOf(game))}h0`);
  return (
    <figure class="chart">
      <div class="scale">
        <span>{formatMerit(best)}</span>
        <span>{formatMerit(worst)}</span>
      </div>
      <svg aria-hidden="true" viewBox="0 0 100 100" preserveAspectRatio="none">
        <path class="record" d={steps.join("")} />
        <path class="dots" d={dots.join("")} />
      </svg>
      <figcaption class="note">{messages.value.records.progress(formatNumber(games.length))}</figcaption>
    </figure>
  );
}
