import { Kysely } from "kysely";
import { checkMigrated, migrate } from "./migrations.ts";
import type { Database, Tables } from "./schema.ts";

export interface DatabaseOptions {
  /** A PostgreSQL URL. Without it, the database is a file in `data`. */
  readonly database?: string | undefined;
  readonly data: string;
}

// Each driver is loaded only if it is used: libsql has no binary for some machines.
async function open({ database: url, data }: DatabaseOptions, isForMigration: boolean): Promise<Database> {
  const dialect = url
    ? (await import("./postgres.ts")).postgresDialect(url, isForMigration)
    : (await import("./sqlite.ts")).sqliteDialect(data, isForMigration);
  return new Kysely<Tables>({ dialect });
}

/** Opens a database of this release. It creates none and migrates none, since another release may be serving from it. */
export async function connectExisting(options: DatabaseOptions): Promise<Database> {
  const database = await open(options, false);
  try {
    await checkMigrated(database);
    return database;
  } catch (error) {
    await database.destroy();
    throw error;
  }
}

/** Opens the database, after creating it or bringing its schema up to date. */
export async function connectDatabase(options: DatabaseOptions): Promise<Database> {
  const database = await open(options, true);
  await migrate(database).finally(() => database.destroy());
  return connectExisting(options);
}
