import { RANKED_MODES, tableName, tableValuesOf, valueOfTable } from "../../../modes/ranking.ts";
import type { ModeName } from "../../../modes/table.ts";
import { MODES } from "../../../modes/table.ts";
import { formatNumber, messages } from "../../language/current.ts";
import { address, setParams } from "../../router/router.ts";
import { allGames } from "../../storage/history.ts";
import { entriesOf, ranked, recentOf, TABLE_LENGTH } from "../../storage/tables.ts";
import { Options } from "../../ui/options.tsx";
import { Chart } from "./chart.tsx";
import { GameRow, partnerOf } from "./game-row.tsx";

function tablesOf(mode: ModeName): string[] {
  return tableValuesOf(mode).map((value) => tableName(mode, value));
}

/** The table in the address, or else the one that was played in last. */
function shownTable(): { readonly mode: ModeName; readonly table: string } {
  const last = recentOf(allGames()).find(({ table, ending }) => table !== null && ending !== null);
  const table = address.value.table ?? last?.table ?? "";
  const mode = RANKED_MODES.find((ranked) => tablesOf(ranked).includes(table));
  return mode ? { mode, table } : { mode: "classic", table: tableName("classic", 0) };
}

/** Opens the first of its tables that has a game in it. */
function chooseMode(mode: ModeName): void {
  const tables = tablesOf(mode);
  setParams({ table: tables.find((table) => entriesOf(allGames(), table).length > 0) ?? tables[0] });
}

export function BestPage() {
  const { records: say, modes, title, moreModes } = messages.value;
  const { mode, table } = shownTable();
  const best = ranked(allGames(), table).slice(0, TABLE_LENGTH);
  const option = MODES[mode].ranking?.tableFor;
  return (
    <>
      <div class="filter" data-row>
        <Options
          label={say.mode}
          values={RANKED_MODES}
          chosen={mode}
          nameOf={(name) => modes[name]}
          onChoose={chooseMode}
        />
      </div>
      {option && (
        <div class="filter" data-row>
          <Options
            label={option === "level" ? title.startLevel : moreModes.options[option]}
            values={tablesOf(mode)}
            chosen={table}
            nameOf={(name) => formatNumber(valueOfTable(name))}
            onChoose={(name) => setParams({ table: name })}
          />
        </div>
      )}
      {best.length === 0 && <p class="note">{say.none}</p>}
      <Chart games={entriesOf(allGames(), table)} />
      <ol class="games">
        {best.map((game, index) => (
          <GameRow
            key={game.id}
            game={game}
            name={[`${formatNumber(index + 1)}.`, partnerOf(game)].join(" ").trim()}
          />
        ))}
      </ol>
    </>
  );
}
