// What `columnas admin` does to the leaderboards. Each returns what to print, or throws what is wrong.

import { quote } from "../../formats/quote.ts";
import { generateName } from "../names.ts";
import { removeEntries } from "./entries.ts";
import { renamePlayer } from "./players.ts";
import { NEWCOMER, setRating } from "./ratings.ts";
import type { Database, PlayerRow } from "./schema.ts";
import { withPlayer } from "./transactions.ts";

/** A name has at most 20 characters, so it is never an id. */
async function findPlayers(database: Database, nameOrId: string): Promise<PlayerRow[]> {
  const players = await database
    .selectFrom("players")
    .selectAll()
    .where((row) => row("name", "=", nameOrId.normalize().trim()).or("id", "=", nameOrId))
    .where("deleted_at", "is", null)
    .execute();
  if (players.length === 0) throw new Error(`no player is called ${quote(nameOrId)}`);
  return players;
}

export async function listEntries(database: Database, name: string): Promise<string> {
  const entries = await database
    .selectFrom("entries")
    .selectAll()
    .where(
      "player",
      "in",
      (await findPlayers(database, name)).map(({ id }) => id),
    )
    .where("game", "is not", null)
    .orderBy("board")
    .execute();
  return (
    entries.map(({ game, board, cost }) => `${game}  ${board}  ${Math.abs(cost)}`).join("\n") ||
    "There are none."
  );
}

export async function removeEntry(database: Database, id: string): Promise<string> {
  const game = await database.selectFrom("games").select("player").where("id", "=", id).executeTakeFirst();
  const count =
    game &&
    (await withPlayer(database, game.player, (transaction) =>
      removeEntries(transaction, (row) => row("game", "=", id)),
    ));
  if (!count) throw new Error(`no entry has the id ${quote(id)}`);
  return `Boards that it was taken off: ${count}`;
}

export async function removeName(database: Database, name: string): Promise<string> {
  const players = await findPlayers(database, name);
  for (const { id } of players) await renamePlayer(database, id, generateName("en"));
  return `Players renamed: ${players.length}`;
}

const describeRating = ({ rating, rated_matches }: PlayerRow) =>
  `rating ${Math.round(rating)}, rated matches ${rated_matches}`;

/** Names are not unique, and a reset cannot be undone, so it never guesses who is meant. */
export async function resetRating(database: Database, nameOrId: string): Promise<string> {
  const rated = (await findPlayers(database, nameOrId)).filter((player) => player.rated_matches > 0);
  if (rated.length > 1) {
    const choices = rated.map((player) => `${player.id}  ${describeRating(player)}`).join("\n");
    throw new Error(`several players have that name; give one of these ids in its place:\n${choices}`);
  }
  const [player] = rated;
  if (player === undefined) return "They have no rating to reset.";
  await withPlayer(database, player.id, (transaction, locked) => setRating(transaction, locked, NEWCOMER));
  return `Reset to ${NEWCOMER.rating}, from ${describeRating(player)}`;
}
