import { MEDALS, medalsEarned, nextMedal } from "../../../modes/medals.ts";
import { RANKED_MODES, setupOfTable, tablesOf } from "../../../modes/ranking.ts";
import { openGame } from "../../gameplay/current-game.ts";
import { allGames } from "../../storage/history.ts";
import { bestMerit } from "../../storage/tables.ts";
import { messages } from "../../ui/language/current.ts";
import { nameOfTable } from "../../ui/language/puzzles.ts";
import { formatAmount } from "../../ui/language/times.ts";
import { MedalIcon } from "../../ui/medal.tsx";

/** A shelf for each table with a medal, and for the first table of a mode that has none. Pressing one plays it. */
export function MedalsPage() {
  const games = allGames();
  const earnedBy = ({ table, merit }: Shelf) => medalsEarned(table, merit).length;
  const shelves = RANKED_MODES.flatMap((mode) => {
    const all = tablesOf(mode).map((table) => ({ table, merit: bestMerit(games, table) }));
    const earned = all.filter((shelf) => earnedBy(shelf) > 0);
    return earned.length > 0 ? earned : all.slice(0, 1);
  });
  return (
    <ul class="games medal-case">
      {shelves.map((shelf) => (
        <MedalShelf key={shelf.table} {...shelf} earned={earnedBy(shelf)} />
      ))}
    </ul>
  );
}

interface Shelf {
  readonly table: string;
  readonly merit: number;
}

function MedalShelf({ table, merit, earned }: Shelf & { readonly earned: number }) {
  const say = messages.value.medals;
  const [setup, next] = [setupOfTable(table), nextMedal(table, merit)];
  if (setup === undefined) return null;
  return (
    <li>
      <button type="button" class="button" data-name={table} onClick={() => openGame(setup)}>
        <span>
          {nameOfTable(table)}
          <small>
            {next ? `${say.names[next.medal]}: ${formatAmount(setup.mode, next.merit)}` : say.highest}
          </small>
        </span>
        {MEDALS.map((medal, rank) => (
          <MedalIcon key={medal} medal={medal} isEarned={rank < earned} />
        ))}
      </button>
    </li>
  );
}
