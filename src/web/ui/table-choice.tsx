import { RANKED_MODES, setupOfTable, TABLES, tablesOf, valueOfTable } from "../../modes/ranking.ts";
import { MODES, type ModeName } from "../../modes/table.ts";
import { allGames } from "../storage/history.ts";
import { entriesOf, recentOf } from "../storage/tables.ts";
import { formatNumber, messages } from "./language/current.ts";
import { Options } from "./options.tsx";
import { address, setParams } from "./router/router.ts";

/** The table in the address, or else the one that was played in last. */
export function shownTable(): string {
  const last = recentOf(allGames()).find(({ table, ending }) => table !== null && ending !== null);
  return TABLES.find((table) => table === (address.value.table ?? last?.table)) ?? "classic.0";
}

/** Opens the first of its tables that has a game in it. */
function chooseMode(mode: ModeName): void {
  const tables = tablesOf(mode);
  setParams({
    table: tables.find((table) => entriesOf(allGames(), table).length > 0) ?? tables[0],
    page: undefined,
  });
}

/** A row of the ranked modes, and one of the chosen mode's tables. It keeps the choice in the address. */
export function TableChoice({ table }: { readonly table: string }) {
  const { records, modes, title, moreModes } = messages.value;
  const mode = setupOfTable(table)?.mode ?? "classic";
  const option = MODES[mode].ranking?.tableFor;
  return (
    <>
      <div class="filter" data-row>
        <Options
          label={records.mode}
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
            onChoose={(name) => setParams({ table: name, page: undefined })}
          />
        </div>
      )}
    </>
  );
}
