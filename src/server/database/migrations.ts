// A released migration never changes. To change the schema, add another.

import { type ColumnDefinitionBuilder, type Migration, Migrator, sql } from "kysely";
import { up as seatsAndRowLocks } from "./migration-003.ts";
import type { Database } from "./schema.ts";

const REAL = "double precision";
const required = (column: ColumnDefinitionBuilder) => column.notNull();
const key = (column: ColumnDefinitionBuilder) => column.primaryKey();
const ofPlayer = (column: ColumnDefinitionBuilder) =>
  column.notNull().references("players.id").onDelete("cascade");

export const MIGRATIONS: Record<string, Migration> = {
  "001-players-and-matches": {
    async up(database) {
      const { schema } = database;
      await schema.createTable("write_lock").addColumn("id", "integer", key).execute();
      await database.insertInto("write_lock").values({ id: 1 }).execute();
      await schema
        .createTable("players")
        .addColumn("id", "text", key)
        .addColumn("token_hash", "text", (column) => column.notNull().unique())
        .addColumn("name", "text", required)
        .addColumn("rating", REAL, required)
        .addColumn("deviation", REAL, required)
        .addColumn("volatility", REAL, required)
        .addColumn("rated_matches", "integer", required)
        .addColumn("is_listed", "integer", required)
        .addColumn("created_at", REAL, required)
        .execute();
      await schema
        .createTable("matches")
        .addColumn("id", "text", key)
        .addColumn("first_player", "text", ofPlayer)
        .addColumn("second_player", "text", ofPlayer)
        .addColumn("result", "text", required)
        .addColumn("replay", "text", required)
        .addColumn("ended_at", REAL, required)
        .execute();
      for (const column of ["first_player", "second_player"])
        await schema.createIndex(`matches_by_${column}`).on("matches").column(column).execute();
    },
  },
  "002-leaderboards": {
    async up({ schema }) {
      await schema
        .createTable("tickets")
        .addColumn("id", "text", key)
        .addColumn("player", "text", ofPlayer)
        .addColumn("seed", REAL, required)
        .addColumn("issued_at", REAL, required)
        .execute();
      await schema
        .createTable("games")
        .addColumn("id", "text", key)
        .addColumn("player", "text", ofPlayer)
        .addColumn("replay", "text", required)
        .execute();
      await schema
        .createTable("entries")
        .addColumn("board", "text", required)
        .addColumn("player", "text", ofPlayer)
        .addColumn("bucket", "integer", required)
        .addColumn("cost", REAL, required)
        .addColumn("created_at", REAL, required)
        .addColumn("game", "text")
        .addPrimaryKeyConstraint("entries_key", ["player", "board"])
        .execute();
      await schema
        .createTable("buckets")
        .addColumn("board", "text", required)
        .addColumn("bucket", "integer", required)
        .addColumn("entries", "integer", required)
        .addColumn("expires_at", REAL)
        .addPrimaryKeyConstraint("buckets_key", ["board", "bucket"])
        .execute();
      await schema.createIndex("tickets_by_player").on("tickets").columns(["player", "issued_at"]).execute();
      await schema.createIndex("games_by_player").on("games").column("player").execute();
      await schema.createIndex("entries_by_game").on("entries").column("game").execute();
      await schema
        .createIndex("entries_in_order")
        .on("entries")
        .columns(["board", "bucket", "cost", "created_at", "player"])
        .execute();
    },
  },
  "003-seats-and-row-locks": { up: seatsAndRowLocks },
};

const FROM_NEWER_RELEASE = "a newer release of Columnas has upgraded the database";

/** Throws if a migration fails, or if a later release has migrated the database further. */
export async function migrate(database: Database): Promise<void> {
  const isUpToDate = await checkMigrated(database).then(
    () => true,
    () => false,
  );
  // The migrator takes a lock even when it has nothing to do, and a start must not fail for that.
  if (isUpToDate) return;
  const migrator = new Migrator({ db: database, provider: { getMigrations: async () => MIGRATIONS } });
  const { error } = await migrator.migrateToLatest();
  if (String(error).includes("is missing")) throw new Error(FROM_NEWER_RELEASE);
  if (error) throw error;
}

/** Throws unless the database has had exactly this release's migrations. */
export async function checkMigrated(database: Database): Promise<void> {
  const { rows } = await sql<{ name: string }>`select name from kysely_migration`.execute(database);
  if (rows.some(({ name }) => !(name in MIGRATIONS))) throw new Error(FROM_NEWER_RELEASE);
  if (rows.length < Object.keys(MIGRATIONS).length)
    throw new Error("the database is of an older release; back it up, and start the server to upgrade it");
}
