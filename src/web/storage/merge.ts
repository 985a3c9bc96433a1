import type { SavedGame } from "../../formats/backup-file.ts";
import type { Summary } from "../../formats/summary.ts";
import { meritOf } from "../../modes/ranking.ts";
import { type Change, replayRecord } from "./history.ts";
import { hasRankedResult, prunable, ranked, TABLE_LENGTH } from "./tables.ts";

/** The same for two copies of one save, whatever their ids. The copy in a backup may have another seed. */
function saveOf({ mode, startedAt, savedAt, ending, ticks, score }: Summary): string {
  return [mode, startedAt, savedAt, ending, ticks, score].join();
}

/** The id that an incoming save is kept under, or null if the game is further on here. */
function idFor(theirs: Summary, own: Summary | undefined): string | null {
  if (own === undefined) return theirs.id;
  const isFurther = theirs.ending !== null || theirs.ticks > own.ticks;
  const idOfItsOwn = `${theirs.id.slice(0, 40)}~${theirs.savedAt.toString(36)}`;
  // A copy has other pieces to come, so once either has been played on, they are two games.
  if (theirs.isCopy && !own.isCopy) return isFurther ? idOfItsOwn : null;
  if (own.isCopy && !theirs.isCopy) return idOfItsOwn;
  if (own.ending === null) return isFurther ? own.id : null;
  // The game was finished in two places, and so became two games.
  return theirs.ending === null ? null : idOfItsOwn;
}

/** What it takes to bring another history's games into this one. Done twice, the second time is nothing. */
export function changesToMerge(own: readonly Summary[], incoming: readonly SavedGame[]): Change[] {
  const before = new Map(own.map((game) => [game.id, game]));
  const bySave = new Map(own.map((game) => [saveOf(game), game]));
  const merged = new Map(before);
  const taken = new Map<string, SavedGame>();
  for (const game of incoming) {
    const { summary, replay } = game;
    const twin = bySave.get(saveOf(summary));
    const id = twin?.id ?? idFor(summary, merged.get(summary.id));
    if (id === null || twin?.hasReplay) continue;
    merged.set(id, { ...summary, id, hasReplay: replay !== null });
    taken.set(id, game);
  }
  for (const game of prunable([...merged.values()])) merged.set(game.id, { ...game, hasReplay: false });

  return [...merged].flatMap(([id, summary]): Change[] => {
    const known = before.get(id);
    if (known && saveOf(known) === saveOf(summary) && known.hasReplay === summary.hasReplay) return [];
    const { replay, ghost } = taken.get(id) ?? {};
    return [replay ? { id, summary, replay: replayRecord(replay, ghost) } : { id, summary }];
  });
}

/**
 * The replays of a table's best games are never pruned. So an incoming game that would be among them, and has no
 * replay to prove its result, is kept out of the table. A later backup with that replay puts it back.
 */
export function unrankUnproven(own: readonly Summary[], incoming: readonly SavedGame[]) {
  const known = new Set(own.map(saveOf));
  const fresh = incoming.filter(({ summary }) => !known.has(saveOf(summary)));
  const withReplay = [...own, ...fresh.filter(({ replay }) => replay).map(({ summary }) => summary)];
  const lastPlaces = new Map<string, Summary | undefined>();

  function isUnproven({ summary, replay }: SavedGame): boolean {
    const { table } = summary;
    if (replay || table === null || known.has(saveOf(summary))) return false;
    if (!hasRankedResult(summary)) return false;
    if (!lastPlaces.has(table)) lastPlaces.set(table, ranked(withReplay, table)[TABLE_LENGTH - 1]);
    const last = lastPlaces.get(table);
    return last === undefined || meritOf(summary) > meritOf(last);
  }

  const proven = incoming.map((game) =>
    isUnproven(game) ? { ...game, summary: { ...game.summary, isUnranked: true } } : game,
  );
  return { proven, unproven: proven.filter((game, index) => game !== incoming[index]).length };
}
