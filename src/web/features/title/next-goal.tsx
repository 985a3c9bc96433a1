import { nextMedal } from "../../../modes/medals.ts";
import { setupOfTable, TABLES } from "../../../modes/ranking.ts";
import { takesTurns } from "../../../modes/seats.ts";
import { MODES } from "../../../modes/table.ts";
import { openGame } from "../../gameplay/current-game.ts";
import { allGames } from "../../storage/history.ts";
import { bestMerit, recentOf } from "../../storage/tables.ts";
import { messages } from "../../ui/language/current.ts";
import { nameOfTable } from "../../ui/language/puzzles.ts";
import { formatAmount } from "../../ui/language/times.ts";
import { MedalIcon } from "../../ui/medal.tsx";

/** For a player who has played: the next medal of the table that they played in last, or else of one that is new to them. */
export function NextGoal() {
  const { title, medals } = messages.value;
  const games = allGames();
  const recent = recentOf(games);
  if (recent.length === 0) return null;
  for (const table of new Set([...recent.flatMap((game) => game.table ?? []), ...TABLES])) {
    const setup = setupOfTable(table);
    // Daily has a card of its own, and Doubles needs a partner.
    if (setup === undefined || MODES[setup.mode].seed === "date" || takesTurns(setup)) continue;
    const next = nextMedal(table, bestMerit(games, table));
    if (next === undefined) continue;
    return (
      <button type="button" class="button next-goal" onClick={() => openGame(setup)}>
        <MedalIcon medal={next.medal} />
        <span>
          {title.nextGoal}
          <small>{medals.goal(formatAmount(setup.mode, next.merit), nameOfTable(table))}</small>
        </span>
      </button>
    );
  }
  return null;
}
