// Commands for whoever hosts the server. They are safe to run while it is serving.

import { existsSync } from "node:fs";
import type { Command } from "commander";
import type { DatabaseOptions } from "../server/database/connect.ts";
import type { Database } from "../server/database/schema.ts";
import { withDatabaseOptions } from "./database-options.ts";
import { print, reportError } from "./output.ts";

export function addAdmin(program: Command): void {
  const admin = program.command("admin").description("look after the server's database");
  withDatabaseOptions(admin.command("backup"))
    .description("copy the embedded database to a new file")
    .argument("<file>", "the file to make")
    .action((file: string, options: DatabaseOptions) => backUp(file, options));
}

/** Opens the database, prints what `work` returns, and closes it. */
async function withDatabase(
  options: DatabaseOptions,
  work: (database: Database) => Promise<string>,
): Promise<void> {
  const { connectDatabase, embeddedFile } = await import("../server/database/connect.ts");
  let database: Database | undefined;
  try {
    // Opening it would make an empty one, and hide a mistyped folder.
    if (!options.database && !existsSync(embeddedFile(options.data)))
      throw new Error(`there is no database in ${options.data}`);
    database = await connectDatabase(options);
    await print(await work(database));
  } catch (error) {
    reportError(`columnas: ${error instanceof Error ? error.message : error}`);
  } finally {
    await database?.destroy();
  }
}

async function backUp(file: string, options: DatabaseOptions): Promise<void> {
  if (options.database) return reportError("columnas: back up PostgreSQL with pg_dump");
  if (existsSync(file)) return reportError(`columnas: ${file} exists already`);
  await withDatabase(options, async (database) => {
    const { sql } = await import("kysely");
    await sql`vacuum into ${file}`.execute(database);
    return `Saved ${file}`;
  });
}
