// A board has one entry for each player, in order of cost, and then of age. Counting a million rows for a place would
// be slow, so entries of near cost share a bucket, and each bucket keeps its count.

import type { ExpressionBuilder } from "kysely";
import { LADDER } from "../../online/boards.ts";
import type { BoardId } from "../boards/calendar.ts";
import { boardOf } from "../boards/calendar.ts";
import type { Database, Tables } from "./schema.ts";
import { writing } from "./schema.ts";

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

/** Call inside `writing`. A replay goes with the last entry that shows it. */
async function removeEntries(transaction: Database, entries: readonly Entry[]): Promise<void> {
  for (const { board, player, bucket, game } of entries) {
    await transaction.deleteFrom("entries").where("board", "=", board).where("player", "=", player).execute();
    await transaction
      .updateTable("buckets")
      .set((row) => ({ entries: row("entries", "-", 1) }))
      .where("board", "=", board)
      .where("bucket", "=", bucket)
      .execute();
    if (game === null) continue;
    await transaction
      .deleteFrom("games")
      .where("id", "=", game)
      .where((row) => row.not(row.exists(entriesShowing(row))))
      .execute();
  }
}

function entriesShowing(game: ExpressionBuilder<Tables, "games">) {
  return game.selectFrom("entries").select("game").whereRef("game", "=", "games.id");
}

export async function removeEntriesWhere(
  transaction: Database,
  column: "player" | "game",
  id: string,
): Promise<number> {
  const entries = await transaction.selectFrom("entries").selectAll().where(column, "=", id).execute();
  await removeEntries(transaction, entries);
  return entries.length;
}

/** Call inside `writing`. It takes the place of the player's entry, if they have one. */
export async function putEntry(
  transaction: Database,
  { key: board, expiresAt }: BoardId,
  player: string,
  merit: number,
  game: string | null,
): Promise<void> {
  const before = await findEntry(transaction, board, player);
  if (before) await removeEntries(transaction, [before]);
  const bucket = bucketOf(-merit);
  await transaction
    .insertInto("entries")
    .values({ board, player, bucket, cost: -merit, created_at: Date.now(), game })
    .execute();
  await transaction
    .insertInto("buckets")
    .values({ board, bucket, entries: 1, expires_at: expiresAt })
    .onConflict((conflict) =>
      conflict
        .columns(["board", "bucket"])
        .doUpdateSet((row) => ({ entries: row("buckets.entries", "+", 1) })),
    )
    .execute();
}

export function putRating(transaction: Database, player: string, rating: number): Promise<void> {
  return putEntry(transaction, boardOf(LADDER, "all", 0), player, Math.round(rating), null);
}

/** Deletes the boards of days and weeks that are past, and the replays that only they showed. */
export function sweepBoards(database: Database, now: number): Promise<void> {
  return writing(database, async (transaction) => {
    const past = await transaction
      .selectFrom("buckets")
      .select("board")
      .distinct()
      .where("expires_at", "<", now)
      .execute();
    for (const { board } of past) {
      // Only this board's games are looked at, since every other write waits for the sweep.
      const shown = transaction.selectFrom("entries").select("game").where("board", "=", board);
      await transaction
        .deleteFrom("games")
        .where("id", "in", shown)
        .where((row) => row.not(row.exists(entriesShowing(row).where("board", "!=", board))))
        .execute();
      for (const table of ["entries", "buckets"] as const)
        await transaction.deleteFrom(table).where("board", "=", board).execute();
    }
  });
}
