import { medalFor, nextMedal } from "../../modes/medals.ts";
import { measureOf, setupOfTable } from "../../modes/ranking.ts";
import { messages } from "./language/current.ts";
import { formatAmount } from "./language/times.ts";
import { MedalIcon } from "./medal.tsx";

/** The medal that this merit earns, and how far it is from the next. */
export function MedalProgress({ table, merit }: { readonly table: string; readonly merit: number }) {
  const say = messages.value.medals;
  const [medal, next] = [medalFor(table, merit), nextMedal(table, merit)];
  const mode = setupOfTable(table)?.mode ?? "classic";
  return (
    <div class="medal-progress">
      <MedalIcon medal={medal ?? "bronze"} isEarned={medal !== undefined} />
      <p>
        {medal && <strong>{say.names[medal]}</strong>}
        <span>
          {next
            ? say.toNext[measureOf(mode)](
                formatAmount(mode, measureOf(mode) === "chain" ? next.merit : next.merit - merit),
                say.names[next.medal],
              )
            : say.highest}
        </span>
      </p>
    </div>
  );
}
