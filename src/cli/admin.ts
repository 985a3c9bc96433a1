// Commands for whoever hosts the server. They are safe to run while it is serving, and none migrates the database.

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
  withDatabaseOptions(admin.command("reset-rating"))
    .description("give a player a newcomer's rating, and take them off the ladder")
    .argument("<name>", "the player's name, or their id if several have that name")
    .action((name: string, options: DatabaseOptions) =>
      withDatabase(options, async (database) => (await moderation()).resetRating(database, name)),
    );
}

/** Prints what `work` returns, or what it throws. */
async function report(work: () => Promise<string>): Promise<void> {
  try {
    await print(await work());
  } catch (error) {
    reportError(`columnas: ${error instanceof Error ? error.message : error}`);
  }
}

function withDatabase(
  options: DatabaseOptions,
  work: (database: Database) => Promise<string>,
): Promise<void> {
  return report(async () => {
    const database = await (await import("../server/database/connect.ts")).connectExisting(options);
    return work(database).finally(() => database.destroy());
  });
}

function backUp(file: string, options: DatabaseOptions): Promise<void> {
  return report(async () => {
    if (options.database) throw new Error("back up PostgreSQL with pg_dump");
    (await import("../server/database/sqlite.ts")).backUp(options.data, file);
    return `Saved ${file}`;
  });
}
