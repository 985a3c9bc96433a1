import { mkdirSync } from "node:fs";
import { join } from "node:path";
import type { Dialect } from "kysely";
import { Kysely, PostgresDialect, SqliteAdapter, SqliteDialect } from "kysely";
import { migrate } from "./migrations.ts";
import type { Database, Tables } from "./schema.ts";

export interface DatabaseOptions {
  /** A PostgreSQL URL. Without it, the database is a file in `data`. */
  readonly database?: string | undefined;
  readonly data: string;
}

const TIMEOUT_MS = 5000;

/** Kysely takes SQLite's schema changes to be outside transactions, which would let a crash leave half of one. */
class TransactionalAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

export const embeddedFile = (folder: string) => join(folder, "columnas.db");

// Each driver is loaded only if it is used: libsql has no binary for some machines.
async function embedded(folder: string): Promise<Dialect> {
  const { default: Libsql } = await import("libsql");
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const file = new Libsql(embeddedFile(folder));
  // The timeout comes first, since another process may hold the file as this one opens it.
  for (const pragma of [
    `busy_timeout = ${TIMEOUT_MS}`,
    "journal_mode = wal",
    "synchronous = full",
    "foreign_keys = on",
    "secure_delete = on",
  ])
    file.exec(`pragma ${pragma}`);
  return Object.assign(new SqliteDialect({ database: file }), {
    createAdapter: () => new TransactionalAdapter(),
  });
}

async function postgres(url: string): Promise<Dialect> {
  if (!/^postgres(ql)?:\/\//.test(url)) throw new Error("its address must start with postgres://");
  const { default: pg } = await import("pg");
  const pool = new pg.Pool({
    connectionString: url,
    connectionTimeoutMillis: TIMEOUT_MS,
    query_timeout: 4 * TIMEOUT_MS,
  });
  // A connection that breaks is replaced, and the query that needed it reports the fault.
  pool.on("error", () => undefined).on("connect", (client) => client.on("error", () => undefined));
  return new PostgresDialect({ pool });
}

/** Opens the database, and brings its schema up to date. */
export async function connectDatabase({ database: url, data }: DatabaseOptions): Promise<Database> {
  const database = new Kysely<Tables>({ dialect: await (url ? postgres(url) : embedded(data)) });
  try {
    await migrate(database);
    return database;
  } catch (error) {
    await database.destroy();
    throw error;
  }
}
