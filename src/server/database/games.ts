import { randomInt, randomUUID } from "node:crypto";
import { MAX_SEED } from "../../engine/random.ts";
import { MAX_OPEN_TICKETS, PERIODS, type Places, type Ticket } from "../../online/boards.ts";
import type { Refusal } from "../../online/refusal.ts";
import { boardOf, endOfDateEverywhere, expiryOfDay, isDaily } from "../boards/calendar.ts";
import type { CheckedResult } from "../boards/check.ts";
import { findEntry, putEntry, removeEntries } from "./entries.ts";
import { placeOf } from "./pages.ts";
import { updateLadder } from "./ratings.ts";
import type { Database } from "./schema.ts";
import { withPlayer } from "./transactions.ts";

// Tickets, and the checked games that are played on them.

const TICKETS_AT_ONCE = 10;

export async function issueTickets(database: Database, player: string): Promise<Ticket[]> {
  const issued = await withPlayer(database, player, async (transaction) => {
    const tickets = Array.from({ length: TICKETS_AT_ONCE }, () => ({
      id: randomUUID(),
      seed: randomInt(MAX_SEED + 1),
    }));
    await transaction
      .insertInto("tickets")
      .values(tickets.map((ticket) => ({ ...ticket, player, issued_at: Date.now() })))
      .execute();
    const newest = transaction
      .selectFrom("tickets")
      .select("id")
      .where("player", "=", player)
      .orderBy("issued_at", "desc")
      .limit(MAX_OPEN_TICKETS);
    await transaction
      .deleteFrom("tickets")
      .where("player", "=", player)
      .where("id", "not in", newest)
      .execute();
    return tickets;
  });
  return issued ?? [];
}

export function findTicket(database: Database, player: string, id: string) {
  return database
    .selectFrom("tickets")
    .select(["seed", "issued_at"])
    .where("id", "=", id)
    .where("player", "=", player)
    .executeTakeFirst();
}

async function deleteTicket(transaction: Database, player: string, id: string): Promise<boolean> {
  const { numDeletedRows } = await transaction
    .deleteFrom("tickets")
    .where("id", "=", id)
    .where("player", "=", player)
    .executeTakeFirstOrThrow();
  return numDeletedRows > 0;
}

/** If two calls name one ticket, only one gets true. */
export async function spendTicket(database: Database, player: string, id: string): Promise<boolean> {
  return (
    (await withPlayer(database, player, (transaction) => deleteTicket(transaction, player, id))) ?? false
  );
}

export interface GameToEnter extends CheckedResult {
  readonly id: string;
  /** Null in Daily. */
  readonly ticket: string | null;
  readonly player: string;
  readonly table: string;
  readonly day: number;
}

/** An opening belongs to the first who sends it, whatever becomes of that game. False if that was another player. */
async function claimOpening(transaction: Database, { opening, player, day }: GameToEnter): Promise<boolean> {
  if (opening === null) return true;
  await transaction
    .insertInto("openings")
    .values({ hash: opening, player, expires_at: expiryOfDay(day) })
    .onConflict((conflict) => conflict.column("hash").doNothing())
    .execute();
  const owner = await transaction
    .selectFrom("openings")
    .select("player")
    .where("hash", "=", opening)
    .executeTakeFirst();
  return owner?.player === player;
}

const replayOfGame = (database: Database, id: string | null) =>
  database.selectFrom("games").select("replay").where("id", "=", id);

/** Puts the game on each of its table's boards where it is the player's best. */
async function placeGame(transaction: Database, game: GameToEnter): Promise<Places> {
  const { id, player, table, day, merit, replayFile } = game;
  const entry = { player, cost: -merit, game: id, public_at: isDaily(table) ? endOfDateEverywhere(day) : 0 };
  const places: Places = { today: null, week: null, all: null };
  let isKept = false;
  for (const period of PERIODS) {
    const board = boardOf(table, period, day);
    const best = await findEntry(transaction, board.key, player);
    const isBetter = best === undefined || entry.cost < best.cost;
    // A Daily whose answer was lost is sent again, and is then the entry already.
    const isSentAgain =
      best?.cost === entry.cost &&
      (await replayOfGame(transaction, best.game).executeTakeFirst())?.replay === replayFile;
    if (isBetter) await putEntry(transaction, board, entry);
    if (isBetter || isSentAgain) places[period] = await placeOf(transaction, board.key, player);
    isKept ||= isBetter;
  }
  if (isKept) await transaction.insertInto("games").values({ id, player, replay: replayFile }).execute();
  return places;
}

/** Spends the game's ticket and places the game, in one transaction. */
export async function enterGame(database: Database, game: GameToEnter): Promise<Places | Refusal> {
  const { player, ticket } = game;
  const answer = await withPlayer<Places | Refusal>(database, player, async (transaction, { is_listed }) => {
    if (!is_listed) return "notListed";
    if (ticket !== null && !(await deleteTicket(transaction, player, ticket))) return "badTicket";
    return (await claimOpening(transaction, game)) ? placeGame(transaction, game) : "copied";
  });
  return answer ?? "unknownPlayer";
}

/** The places of a game that has been entered already. Null if it is on no board. */
export async function findPlaces(
  database: Database,
  player: string,
  game: string,
  table: string,
  day: number,
): Promise<Places | null> {
  const places: Places = { today: null, week: null, all: null };
  for (const period of PERIODS) {
    const { key } = boardOf(table, period, day);
    if ((await findEntry(database, key, player))?.game === game)
      places[period] = await placeOf(database, key, player);
  }
  return Object.values(places).some(Boolean) ? places : null;
}

/** Null while it is withheld, too. */
export async function findReplay(database: Database, id: string): Promise<string | null> {
  const shown = database
    .selectFrom("entries")
    .select("game")
    .where("game", "=", id)
    .where("public_at", "<=", Date.now());
  return (await replayOfGame(database, id).where("id", "in", shown).executeTakeFirst())?.replay ?? null;
}

/** Leaving the boards takes the player's entries and tickets too. */
export async function setListing(database: Database, id: string, isListed: boolean): Promise<void> {
  await withPlayer(database, id, async (transaction, player) => {
    const listing = { is_listed: Number(isListed) };
    await transaction.updateTable("players").set(listing).where("id", "=", id).execute();
    if (isListed) return updateLadder(transaction, { ...player, ...listing });
    await removeEntries(transaction, (row) => row("player", "=", id));
    await transaction.deleteFrom("tickets").where("player", "=", id).execute();
  });
}
