// Deletes what has expired, in short transactions. Rows that are locked are left for the next sweep, so any number of
// processes can sweep at once.

import { setImmediate } from "node:timers/promises";
import type { Expression, ExpressionBuilder, SqlBool } from "kysely";
import { LADDER } from "../../online/boards.ts";
import { DAY_MS } from "../boards/calendar.ts";
import { removeEntries } from "./entries.ts";
import type { Database, Tables } from "./schema.ts";

const MATCH_RETENTION_MS = 90 * DAY_MS;
/** Far longer than a match that they were playing can last. */
const DELETED_PLAYER_RETENTION_MS = DAY_MS;
const BATCH = 100;

/** `step` returns how many rows it took. Other queries get their turn between steps. */
async function inBatches(step: () => Promise<number>): Promise<void> {
  while ((await step()) >= BATCH) await setImmediate();
}

/** Takes off a board those of its players for whom `isDue` holds. */
function removeFromBoard(
  database: Database,
  board: string,
  isDue: (row: ExpressionBuilder<Tables, "players">) => Expression<SqlBool>,
): Promise<void> {
  return inBatches(() =>
    database.transaction().execute(async (transaction) => {
      const players = await transaction
        .selectFrom("players")
        .innerJoin("entries", "player", "id")
        .select("id")
        .where("board", "=", board)
        .where(isDue)
        .limit(BATCH)
        .forUpdate("players")
        .skipLocked()
        .execute();
      if (players.length === 0) return 0;
      const ids = players.map(({ id }) => id);
      return removeEntries(transaction, (row) => row("board", "=", board).and("player", "in", ids));
    }),
  );
}

async function deleteBoard(database: Database, board: string): Promise<void> {
  await removeFromBoard(database, board, (row) => row.lit(true));
  await database
    .deleteFrom("bucket_counts")
    .where("id", "in", (row) =>
      row.selectFrom("bucket_counts").select("id").where("board", "=", board).forUpdate().skipLocked(),
    )
    .where(({ not, exists, selectFrom }) =>
      not(exists(selectFrom("entries").select("player").where("board", "=", board))),
    )
    .execute();
}

const EXPIRING = [
  { table: "matches", key: "id", time: "ended_at", retention: MATCH_RETENTION_MS },
  { table: "players", key: "id", time: "deleted_at", retention: DELETED_PLAYER_RETENTION_MS },
  { table: "openings", key: "hash", time: "expires_at", retention: 0 },
] as const;

/** Deletes past boards with the replays that only they showed, idle players' places on the ladder, and old rows. */
export async function sweepBoards(database: Database, now: number): Promise<void> {
  await removeFromBoard(database, LADDER, (row) => row("provisional_at", "<=", now));
  const past = database.selectFrom("bucket_counts").select("board").distinct().where("expires_at", "<", now);
  for (const { board } of await past.execute()) await deleteBoard(database, board);
  for (const { table, key, time, retention } of EXPIRING) {
    const expired = database
      .selectFrom(table)
      .select(key)
      .where(time, "<", now - retention);
    const deletion = database
      .deleteFrom(table)
      .where(key, "in", expired.limit(BATCH).forUpdate().skipLocked());
    await inBatches(async () => Number((await deletion.executeTakeFirstOrThrow()).numDeletedRows));
  }
}
