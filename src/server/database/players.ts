import { randomUUID } from "node:crypto";
import type { Profile } from "../../online/api.ts";
import { removeEntries } from "./entries.ts";
import { isProvisional, NEWCOMER } from "./ratings.ts";
import type { Database } from "./schema.ts";
import { withPlayer } from "./transactions.ts";

export interface StoredPlayer extends Profile {
  readonly id: string;
}

export async function findPlayer(database: Database, tokenHash: string): Promise<StoredPlayer | null> {
  const row = await database
    .selectFrom("players")
    .selectAll()
    .where("token_hash", "=", tokenHash)
    .executeTakeFirst();
  if (row === undefined) return null;
  return {
    id: row.id,
    name: row.name,
    rating: Math.round(row.rating),
    isProvisional: isProvisional(row, Date.now()),
    ratedMatches: row.rated_matches,
    isListed: row.is_listed === 1,
  };
}

/** Does nothing if the token has a player already. */
export async function addPlayer(database: Database, tokenHash: string, name: string): Promise<void> {
  await database
    .insertInto("players")
    .values({
      id: randomUUID(),
      token_hash: tokenHash,
      name,
      ...NEWCOMER,
      is_listed: 0,
      created_at: Date.now(),
    })
    .onConflict((conflict) => conflict.column("token_hash").doNothing())
    .execute();
}

export async function renamePlayer(database: Database, id: string, name: string): Promise<void> {
  await withPlayer(database, id, (transaction) =>
    transaction.updateTable("players").set({ name }).where("id", "=", id).execute(),
  );
}

/** Their matches stay, for the other players. Their row keeps only its rating, until a sweep deletes that too. */
export async function deletePlayer(database: Database, id: string): Promise<void> {
  await withPlayer(database, id, async (transaction) => {
    await removeEntries(transaction, (row) => row("player", "=", id));
    for (const table of ["tickets", "openings"] as const)
      await transaction.deleteFrom(table).where("player", "=", id).execute();
    await transaction.updateTable("seats").set({ player: null }).where("player", "=", id).execute();
    await transaction
      .updateTable("players")
      // No token has a hash of this form.
      .set({ name: "", token_hash: `deleted ${id}`, is_listed: 0, deleted_at: Date.now() })
      .where("id", "=", id)
      .execute();
  });
}
