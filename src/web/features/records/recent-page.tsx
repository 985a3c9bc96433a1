import type { Summary } from "../../../formats/summary.ts";
import { OPPONENT_NAMES } from "../../../modes/options.ts";
import { firstRung, isParty, sharesScreen, takesTurns } from "../../../modes/seats.ts";
import { COURSE_ENTRIES, DRILL_ENTRIES, PUZZLES, VERSUS_ENTRIES } from "../../gameplay/lesson-catalogue.ts";
import { allGames } from "../../storage/history.ts";
import { RECENT_REPLAYS, recentOf, TABLE_LENGTH } from "../../storage/tables.ts";
import { messages } from "../../ui/language/current.ts";
import { nameOfPlayer } from "../../ui/language/players.ts";
import { nameOfMode, nameOfTable } from "../../ui/language/puzzles.ts";
import { Pager, pageOf } from "../../ui/pager.tsx";
import { onlineWords } from "../online/words.ts";
import { GameRow, partnerOf } from "./game-row.tsx";
import { recordsWords } from "./words.ts";

const GAMES_A_PAGE = 10;

export function RecentPage() {
  const say = recordsWords.value;
  const games = recentOf(allGames());
  if (games.length === 0) return <p class="note">{say.none}</p>;
  const page = pageOf(games, GAMES_A_PAGE);
  return (
    <>
      <Pager page={page} />
      <ol class="games">
        {page.items.map((game) => (
          <GameRow key={game.id} game={game} name={nameOf(game)} />
        ))}
      </ol>
      <p class="note">{say.pruning(TABLE_LENGTH, RECENT_REPLAYS)}</p>
    </>
  );
}

function nameOf(game: Summary): string {
  const { modes, versus } = messages.value;
  const { mode, table, seats, puzzle } = game;
  const opponent = firstRung(game);
  if (!game.isStandard) return nameOfMode(game);
  if (game.online) {
    const { outcome } = game.online;
    const rival = nameOfPlayer(
      seats.findIndex(({ kind }) => kind === "remote"),
      game,
    );
    return [versus.against(rival), outcome && onlineWords.value.outcomes[outcome]]
      .filter(Boolean)
      .join(" · ");
  }
  if (isParty(game)) return modes[mode];
  if (game.wins && sharesScreen(game)) return seats.map((_, seat) => nameOfPlayer(seat, game)).join(" – ");
  const entry = [...PUZZLES, ...VERSUS_ENTRIES, ...COURSE_ENTRIES, ...DRILL_ENTRIES].find(
    ({ id }) => id === puzzle,
  );
  if (entry) return entry.name();
  if (opponent && !takesTurns(game)) return versus.against(OPPONENT_NAMES[opponent]);
  return [table === null ? modes[mode] : nameOfTable(table), partnerOf(game)].filter(Boolean).join(" · ");
}
