import type { Summary } from "../../../formats/summary.ts";
import { valueOfTable } from "../../../modes/ranking.ts";
import { takesTurns } from "../../../modes/seats.ts";
import { MODES } from "../../../modes/table.ts";
import { formatNumber, messages } from "../../language/current.ts";
import { OPPONENT_NAMES } from "../../language/players.ts";
import { nameOfEntry } from "../../language/puzzles.ts";
import { catalogue } from "../../puzzles/catalogue.ts";
import { address, setParams } from "../../router/router.ts";
import { allGames } from "../../storage/history.ts";
import { RECENT_REPLAYS, recentOf, TABLE_LENGTH } from "../../storage/tables.ts";
import { IconButton } from "../../ui/button.tsx";
import { GameRow, partnerOf } from "./game-row.tsx";

const GAMES_A_PAGE = 10;

export function RecentPage() {
  const { records: say } = messages.value;
  const games = recentOf(allGames());
  if (games.length === 0) return <p class="note">{say.none}</p>;
  const pageCount = Math.ceil(games.length / GAMES_A_PAGE);
  const pageNumber = Math.min(Math.max(Number.parseInt(address.value.page ?? "", 10) || 1, 1), pageCount);
  const start = GAMES_A_PAGE * (pageNumber - 1);
  const shown = games.slice(start, start + GAMES_A_PAGE);
  const turn = (by: number) => setParams({ page: String(pageNumber + by) });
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

function nameOf(game: Summary): string {
  const { modes, moreModes, versus } = messages.value;
  const { mode, table, opponent, puzzle } = game;
  const entry = puzzle && catalogue().find(({ id }) => id === puzzle);
  if (entry) return nameOfEntry(entry);
  if (opponent && !takesTurns(game)) return versus.against(OPPONENT_NAMES[opponent]);
  const option = MODES[mode].ranking?.tableFor;
  const value = table === null ? 0 : valueOfTable(table);
  const name = option && value > 0 ? `${modes[mode]} (${moreModes.options[option]} ${value})` : modes[mode];
  return [name, partnerOf(game)].filter(Boolean).join(" · ");
}
