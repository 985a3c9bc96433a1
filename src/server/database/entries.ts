// A board has one entry for each player, in order of cost, and then of age. Counting a million rows for a place would
// be slow, so entries of near cost share a bucket, and each bucket keeps its count.
// Whoever changes an entry must have locked its player.

import { randomUUID } from "node:crypto";
import type { ExpressionOrFactory, SqlBool } from "kysely";
import type { BoardId } from "../boards/calendar.ts";
import type { Database, Tables } from "./schema.ts";

/** A bucket spans under 1% of its cost. Stored buckets depend on this. */
export function bucketOf(cost: number): number {
  return Math.sign(cost) * Math.floor(128 * Math.log1p(Math.abs(cost))) || 0;
}

type Entry = Tables["entries"];

export function findEntry(database: Database, board: string, player: string): Promise<Entry | undefined> {
  return database
    .selectFrom("entries")
    .selectAll()
    .where("board", "=", board)
    .where("player", "=", player)
    .executeTakeFirst();
}

/** Changes any row of the bucket that no other transaction holds, or else adds a row, and so never waits. */
async function addToBucket(
  transaction: Database,
  change: Omit<Tables["bucket_counts"], "id">,
): Promise<void> {
  const free = transaction
    .selectFrom("bucket_counts")
    .select("id")
    .where("board", "=", change.board)
    .where("bucket", "=", change.bucket)
    .limit(1)
    .forUpdate()
    .skipLocked();
  const { numUpdatedRows } = await transaction
    .updateTable("bucket_counts")
    .set((row) => ({ entries: row("entries", "+", change.entries) }))
    .where("id", "=", free)
    .executeTakeFirstOrThrow();
  if (numUpdatedRows > 0) return;
  await transaction
    .insertInto("bucket_counts")
    .values({ id: randomUUID(), ...change })
    .execute();
}

/** Returns how many there were. A replay goes with the last entry that shows it. */
export async function removeEntries(
  transaction: Database,
  which: ExpressionOrFactory<Tables, "entries", SqlBool>,
): Promise<number> {
  const removed = await transaction.deleteFrom("entries").where(which).returningAll().execute();
  for (const { board, bucket } of removed)
    await addToBucket(transaction, { board, bucket, entries: -1, expires_at: null });
  const games = removed.flatMap(({ game }) => game ?? []);
  if (games.length > 0) {
    await transaction
      .deleteFrom("games")
      .where("id", "in", games)
      .where(({ not, exists, selectFrom }) =>
        not(exists(selectFrom("entries").select("game").whereRef("game", "=", "games.id"))),
      )
      .execute();
  }
  return removed.length;
}

/** The new entry replaces the player's, if they have one. */
export async function putEntry(
  transaction: Database,
  { key: board, expiresAt }: BoardId,
  entry: Pick<Entry, "player" | "cost" | "game" | "public_at">,
): Promise<void> {
  await removeEntries(transaction, (row) => row.and({ board, player: entry.player }));
  const bucket = bucketOf(entry.cost);
  await transaction
    .insertInto("entries")
    .values({ ...entry, board, bucket, created_at: Date.now() })
    .execute();
  await addToBucket(transaction, { board, bucket, entries: 1, expires_at: expiresAt });
}
