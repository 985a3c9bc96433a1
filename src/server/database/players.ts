import { randomUUID } from "node:crypto";
import type { Profile } from "../../online/api.ts";
import { removeEntriesWhere } from "./entries.ts";
import type { Database } from "./schema.ts";
import { writing } from "./schema.ts";

export interface StoredPlayer extends Profile {
  readonly id: string;
}

/** Glicko-2's values for someone who has not played. */
const NEWCOMER = { rating: 1500, deviation: 350, volatility: 0.06, rated_matches: 0 };

const MAX_FOUNDED_DEVIATION = 110;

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
    isProvisional: row.deviation > MAX_FOUNDED_DEVIATION,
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
  await database.updateTable("players").set({ name }).where("id", "=", id).execute();
}

/** Everything else that names the player goes with them. */
export async function deletePlayer(database: Database, id: string): Promise<void> {
  await writing(database, async (transaction) => {
    // One by one, to keep each board's counts.
    await removeEntriesWhere(transaction, "player", id);
    await transaction.deleteFrom("players").where("id", "=", id).execute();
  });
}
