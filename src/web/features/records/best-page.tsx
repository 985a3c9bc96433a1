import { meritOf } from "../../../modes/ranking.ts";
import { raceOwnGame } from "../../gameplay/replay-address.ts";
import { allGames } from "../../storage/history.ts";
import { entriesOf, ranked, TABLE_LENGTH } from "../../storage/tables.ts";
import { formatNumber } from "../../ui/language/current.ts";
import { formatMerit } from "../../ui/language/times.ts";
import { shownTable, TableChoice } from "../../ui/table-choice.tsx";
import { Chart } from "./chart.tsx";
import { GameRow, partnerOf } from "./game-row.tsx";
import { recordsWords } from "./words.ts";

export function BestPage() {
  const say = recordsWords.value;
  const table = shownTable();
  const best = ranked(allGames(), table).slice(0, TABLE_LENGTH);
  return (
    <>
      <TableChoice table={table} />
      {best.length === 0 && <p class="note">{say.none}</p>}
      <Chart
        games={entriesOf(allGames(), table)}
        rankOf={meritOf}
        inWords={formatMerit}
        caption={say.progress}
      />
      <ol class="games">
        {best.map((game, index) => (
          <GameRow
            key={game.id}
            game={game}
            name={[`${formatNumber(index + 1)}.`, partnerOf(game)].join(" ").trim()}
            onRace={() => raceOwnGame(game.id)}
          />
        ))}
      </ol>
    </>
  );
}
