import { type Command, Option } from "commander";
import envPaths from "env-paths";

/** Adds the options that say where the server's database is. */
export function withDatabaseOptions(command: Command): Command {
  return command
    .addOption(
      new Option("--data <dir>", "the folder of the embedded database")
        .env("COLUMNAS_DATA")
        .default(envPaths("columnas", { suffix: "" }).data, "your user's data folder"),
    )
    .addOption(
      new Option("--database <url>", "a postgres:// database, in place of the embedded one").env(
        "COLUMNAS_DATABASE",
      ),
    );
}
