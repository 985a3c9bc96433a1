import { signal } from "@preact/signals";
import { formatNumber, messages } from "../../language/current.ts";
import { OPPONENT_NAMES } from "../../language/players.ts";
import { nameOfEntry } from "../../language/puzzles.ts";
import { IconButton } from "../../parts/button.tsx";
import { catalogue } from "../../puzzles/catalogue.ts";
import { allGames } from "../../records/history.ts";
import type { Summary } from "../../records/summary.ts";
import { RECENT_REPLAYS, recentOf, TABLE_LENGTH } from "../../records/tables.ts";
import { GameRow } from "./game-row.tsx";

const GAMES_A_PAGE = 10;

const leaf = signal(0);

export function RecentPage() {
  const { records: say } = messages.value;
  const games = recentOf(allGames());
  if (games.length === 0) return <p class="note">{say.none}</p>;
  const last = Math.ceil(games.length / GAMES_A_PAGE) - 1;
  const start = GAMES_A_PAGE * Math.min(leaf.value, last);
  const shown = games.slice(start, start + GAMES_A_PAGE);
  const turn = (by: number) => {
    leaf.value = Math.min(Math.max(leaf.value + by, 0), last);
  };
  return (
    <>
      <div class="pager" data-row>
        <IconButton icon="left" label={say.newer} isSpent={start === 0} onPress={() => turn(-1)} />
        <span aria-live="polite">
          {say.range(formatNumber(start + 1), formatNumber(start + shown.length), formatNumber(games.length))}
        </span>
        <IconButton
          icon="right"
          label={say.older}
          isSpent={start + shown.length === games.length}
          onPress={() => turn(1)}
        />
      </div>
      <ol class="games">
        {shown.map((game) => (
          <GameRow key={game.id} game={game} name={nameOf(game)} />
        ))}
      </ol>
      <p class="note">{say.pruning(TABLE_LENGTH, RECENT_REPLAYS)}</p>
    </>
  );
}

function nameOf({ mode, table, opponent, puzzle }: Summary): string {
  const { modes, moreModes, game, versus } = messages.value;
  const entry = puzzle && catalogue().find(({ id }) => id === puzzle);
  if (entry) return nameOfEntry(entry);
  if (opponent) return versus.against(OPPONENT_NAMES[opponent]);
  const option = Number(table?.split(".")[1] ?? 0);
  return option === 0
    ? modes[mode]
    : `${modes[mode]} (${mode === "flash" ? moreModes.rows : game.level} ${option})`;
}
