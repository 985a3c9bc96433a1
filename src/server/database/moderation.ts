// What `columnas admin` does to the leaderboards. Each returns what to print, or throws what is wrong.

import { quote } from "../../formats/quote.ts";
import { generateName } from "../names.ts";
import { removeEntriesWhere } from "./entries.ts";
import { renamePlayer } from "./players.ts";
import type { Database } from "./schema.ts";
import { writing } from "./schema.ts";

async function playersNamed(database: Database, name: string): Promise<string[]> {
  const rows = await database
    .selectFrom("players")
    .select("id")
    .where("name", "=", name.normalize().trim())
    .execute();
  if (rows.length === 0) throw new Error(`no player is called ${quote(name)}`);
  return rows.map(({ id }) => id);
}

export async function listEntries(database: Database, name: string): Promise<string> {
  const entries = await database
    .selectFrom("entries")
    .selectAll()
    .where("player", "in", await playersNamed(database, name))
    .where("game", "is not", null)
    .orderBy("board")
    .execute();
  return (
    entries.map(({ game, board, cost }) => `${game}  ${board}  ${Math.abs(cost)}`).join("\n") ||
    "There are none."
  );
}

export async function removeEntry(database: Database, id: string): Promise<string> {
  const count = await writing(database, (transaction) => removeEntriesWhere(transaction, "game", id));
  if (count === 0) throw new Error(`no entry has the id ${quote(id)}`);
  return `Boards that it was taken off: ${count}`;
}

export async function removeName(database: Database, name: string): Promise<string> {
  const players = await playersNamed(database, name);
  for (const id of players) await renamePlayer(database, id, generateName("en"));
  return `Players renamed: ${players.length}`;
}
