// Commands for whoever hosts the server. They are safe to run while it is serving.

import { existsSync } from "node:fs";
import type { Command } from "commander";
import type { DatabaseOptions } from "../server/database/connect.ts";
import type { Database } from "../server/database/schema.ts";
import { withDatabaseOptions } from "./database-options.ts";
import { print, reportError } from "./output.ts";

const moderation = () => import("../server/database/moderation.ts");

export function addAdmin(program: Command): void {
  const admin = program.command("admin").description("look after the server's database");
  withDatabaseOptions(admin.command("backup"))
    .description("copy the embedded database to a new file")
    .argument("<file>", "the file to make")
    .action((file: string, options: DatabaseOptions) => backUp(file, options));
  withDatabaseOptions(admin.command("entries"))
    .description("list a player's entries on the leaderboards, with their ids")
    .argument("<name>", "the player's name")
    .action((name: string, options: DatabaseOptions) =>
      withDatabase(options, async (database) => (await moderation()).listEntries(database, name)),
    );
  withDatabaseOptions(admin.command("remove-entry"))
    .description("take a game off every leaderboard")
    .argument("<id>", "its id, as `admin entries` gives it")
    .action((id: string, options: DatabaseOptions) =>
      withDatabase(options, async (database) => (await moderation()).removeEntry(database, id)),
    );
  withDatabaseOptions(admin.command("remove-name"))
    .description("give a generated name to every player who has this one")
    .argument("<name>", "the name, exactly")
    .action((name: string, options: DatabaseOptions) =>
      withDatabase(options, async (database) => (await moderation()).removeName(database, name)),
    );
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
