import type { Backup, CheckedGame, SavedGame } from "../../../formats/backup-file.ts";
import { checkGame, makeBackupFile } from "../../../formats/backup-file.ts";
import { hasSecretSeed, withoutSecretSeed } from "../../../formats/copy.ts";
import { verify } from "../../../formats/replay.ts";
import type { Summary } from "../../../formats/summary.ts";
import { dailySeed, dateOfSeed } from "../../../modes/setup.ts";
import { download } from "../../gameplay/download.ts";
import { allGames, games, storedPuzzles, writesOf } from "../../storage/history.ts";
import { changesToMerge, unrankUnproven } from "../../storage/merge.ts";
import { askToPersist, noteDate } from "../../storage/safekeeping.ts";
import { loadReplay, loadReplayRecord } from "../../storage/saved-game.ts";
import { adoptSettings, storedSettings } from "../../storage/settings.ts";
import { ownPuzzles, puzzlesToMerge } from "../../storage/shelf.ts";
import { gameToContinue, wasPlayed } from "../../storage/tables.ts";
import { forgetListing, isListed } from "../../storage/tickets.ts";
import { storedToken, storeToken } from "../../storage/token.ts";
import { emptyQueue, flushWrites, hasUnreadStores, writeNow } from "../../storage/write-queue.ts";
import { recordsWords } from "./words.ts";

/** Checking a large backup takes seconds, so the page gets a turn this often. */
const GAMES_A_TURN = 20;

/** Returns what the player must be told: that it was saved, and what it lacks. */
export async function exportBackup(): Promise<string> {
  await flushWrites();
  const games = await Promise.all(
    allGames()
      .filter((game) => wasPlayed(game) || game.ending !== null)
      .map(async (summary) => {
        const record = summary.hasReplay ? await loadReplayRecord(summary.id).catch(() => null) : null;
        return withoutSecretSeed({ summary, replay: null, ...record });
      }),
  );
  const unread = games.filter(({ summary, replay }) => summary.hasReplay && replay === null).length;
  const file = makeBackupFile({
    settings: storedSettings(),
    games,
    puzzles: ownPuzzles(),
    token: storedToken() ?? undefined,
  });
  download(`columnas-backup-${dateOfSeed(dailySeed(Date.now()))}.json`, file);

  const say = recordsWords.peek();
  const gaps = [unread > 0 && say.replaysLeftOut(unread), hasUnreadStores() && say.historyLeftOut].filter(
    Boolean,
  );
  if (gaps.length === 0) noteDate("backedUpAt");
  const paused = gameToContinue(allGames());
  return [say.exported, ...gaps, ...(paused && hasSecretSeed(paused) ? [say.pausedIsCopied] : [])].join(" ");
}

async function checkGames(games: readonly SavedGame[]): Promise<CheckedGame[]> {
  const checked: CheckedGame[] = [];
  for (const game of games) {
    if (checked.push(checkGame(game)) % GAMES_A_TURN === 0)
      await new Promise((resolve) => setTimeout(resolve));
  }
  return checked;
}

/** The history, with `hasReplay` false for each of these games whose replay here is missing or damaged. */
function withDamageShown(incoming: readonly SavedGame[]): Promise<Summary[]> {
  const ids = new Set(incoming.map(({ summary }) => summary.id));
  const isSound = (id: string) =>
    loadReplay(id).then(
      (replay) => verify(replay).ok,
      () => false,
    );
  return Promise.all(
    allGames().map(async (game) =>
      ids.has(game.id) && game.hasReplay ? { ...game, hasReplay: await isSound(game.id) } : game,
    ),
  );
}

/** Takes the backup's online player, unless this browser's own has played. Returns what to tell the player. */
function adoptToken({ token }: Backup, own: readonly Summary[]): string[] {
  if (token === undefined || token === storedToken()) return [];
  const say = recordsWords.peek();
  if (storedToken() !== null && (isListed.peek() || own.some(({ online }) => online)))
    return [say.playerKept];
  storeToken(token);
  forgetListing();
  return [say.playerTaken];
}

/** Merges a backup whole, and returns a report for the player. Rejects with the database's error if that fails. */
export async function importBackup(backup: Backup): Promise<string> {
  const checked = await checkGames(backup.games);
  // A merge into a history that has not been read would write over its games.
  await emptyQueue();
  const own = await withDamageShown(checked);
  const { proven, unproven } = unrankUnproven(own, checked);
  const changes = changesToMerge(own, proven);
  const puzzles = puzzlesToMerge(ownPuzzles(), backup.puzzles);
  const before = new Map(own.map((game) => [game.id, game]));

  const writes = [...writesOf(changes), ...puzzles];
  await writeNow(writes);
  games.apply(writes);
  storedPuzzles.apply(writes);
  const { taken, kept } = adoptSettings(backup.settings);
  askToPersist();

  const say = recordsWords.peek();
  const counted = (count: number, inWords: (count: number) => string) => (count > 0 ? [inWords(count)] : []);
  const withFault = (fault: CheckedGame["fault"]) => checked.filter((game) => game.fault === fault).length;
  return [
    say.imported(changes.filter(({ id }) => !before.has(id)).length),
    ...counted(
      changes.filter(({ id, replay }) => replay && before.get(id)?.hasReplay === false).length,
      say.repaired,
    ),
    ...counted(
      changes.filter(({ summary }) => summary?.isCopy && summary.hasReplay && summary.ending === null).length,
      say.copies,
    ),
    ...counted(puzzles.length, say.puzzlesImported),
    ...counted(withFault("corrected"), say.corrected),
    ...counted(withFault("damaged"), say.replaysDamaged),
    ...counted(unproven, say.unproven),
    ...counted(taken, say.settingsTaken),
    ...counted(kept, say.settingsKept),
    ...adoptToken(backup, own),
  ].join(" ");
}
