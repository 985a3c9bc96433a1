import { signal } from "@preact/signals";
import { FLASH_ROWS, startLevels } from "../../../engine/modes.ts";
import { formatNumber, messages } from "../../language/current.ts";
import { Options } from "../../parts/options.tsx";
import { allGames } from "../../records/history.ts";
import { entriesOf, ranked, recentOf, TABLE_LENGTH } from "../../records/tables.ts";
import { Chart } from "./chart.tsx";
import { GameRow } from "./game-row.tsx";

const MODES = ["classic", "original", "arcade", "daily", "time-trial", "flash"] as const;
type Ranked = (typeof MODES)[number];

/** The modes that keep a table for each of several options. */
const OPTIONS: Partial<Record<Ranked, readonly number[]>> = {
  arcade: startLevels("arcade"),
  flash: Array.from({ length: FLASH_ROWS.max - FLASH_ROWS.min + 1 }, (_, index) => FLASH_ROWS.min + index),
};

/** Null until the player chooses: it then shows the table that was played in last. */
const chosen = signal<{ readonly mode: Ranked; readonly option: number } | null>(null);

function playedLast() {
  const last = recentOf(allGames()).find(({ table, ending }) => table !== null && ending !== null);
  const [name, option = 0] = last?.table?.split(".") ?? [];
  return { mode: MODES.find((mode) => mode === name) ?? "classic", option: Number(option) };
}

function chooseMode(mode: Ranked): void {
  // The first option that has been played, so that the table does not open empty for no reason.
  const options = OPTIONS[mode] ?? [0];
  const played = options.find((option) => entriesOf(allGames(), `${mode}.${option}`).length > 0);
  chosen.value = { mode, option: played ?? options[0] ?? 0 };
}

export function BestPage() {
  const { records: say, modes, title, moreModes } = messages.value;
  const { mode, option } = chosen.value ?? playedLast();
  const table = `${mode}.${option}`;
  const best = ranked(allGames(), table).slice(0, TABLE_LENGTH);
  const options = OPTIONS[mode];
  return (
    <>
      <div class="filter" data-row>
        <Options
          label={say.mode}
          values={MODES}
          chosen={mode}
          nameOf={(name) => modes[name]}
          onChoose={chooseMode}
        />
      </div>
      {options && (
        <div class="filter" data-row>
          <Options
            label={mode === "flash" ? moreModes.rows : title.startLevel}
            values={options}
            chosen={option}
            nameOf={formatNumber}
            onChoose={(option) => {
              chosen.value = { mode, option };
            }}
          />
        </div>
      )}
      {best.length === 0 && <p class="note">{say.none}</p>}
      <Chart games={entriesOf(allGames(), table)} />
      <ol class="games">
        {best.map((game, index) => (
          <GameRow key={game.id} game={game} name={`${formatNumber(index + 1)}.`} />
        ))}
      </ol>
    </>
  );
}
