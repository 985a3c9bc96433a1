import { randomInt, randomUUID } from "node:crypto";
import { MAX_SEED } from "../../engine/random.ts";
import type { Period, Places } from "../../online/boards.ts";
import { MOST_OPEN_TICKETS, PERIODS, type Ticket } from "../../online/boards.ts";
import type { Refusal } from "../../online/refusal.ts";
import { boardOf } from "../boards/calendar.ts";
import type { CheckedResult } from "../boards/check.ts";
import { findEntry, putEntry, putRating, removeEntriesWhere } from "./entries.ts";
import { placeOf } from "./pages.ts";
import type { Database } from "./schema.ts";
import { writing } from "./schema.ts";

// Tickets, and the checked games that are played on them.

const TICKETS_AT_ONCE = 10;

export function issueTickets(database: Database, player: string): Promise<Ticket[]> {
  return writing(database, async (transaction) => {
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
      .limit(MOST_OPEN_TICKETS);
    await transaction
      .deleteFrom("tickets")
      .where("player", "=", player)
      .where("id", "not in", newest)
      .execute();
    return tickets;
  });
}

export function findTicket(database: Database, player: string, id: string) {
  return database
    .selectFrom("tickets")
    .select(["seed", "issued_at"])
    .where("id", "=", id)
    .where("player", "=", player)
    .executeTakeFirst();
}

/** Of two calls for one ticket, only one gets true. */
export async function spendTicket(database: Database, player: string, id: string): Promise<boolean> {
  const spent = await database
    .deleteFrom("tickets")
    .where("id", "=", id)
    .where("player", "=", player)
    .returning("id")
    .execute();
  return spent.length > 0;
}

export interface GameToEnter extends CheckedResult {
  readonly id: string;
  /** Null in Daily. */
  readonly ticket: string | null;
  readonly player: string;
  readonly table: string;
  readonly day: number;
}

/** Spends the game's ticket, and puts it on each of its table's boards where it is the player's best. */
export function enterGame(
  database: Database,
  { id, ticket, player, table, day, merit, replayFile }: GameToEnter,
): Promise<Places | Refusal> {
  const boardFor = (period: Period) => boardOf(table, period, day);
  return writing(database, async (transaction) => {
    const row = await transaction
      .selectFrom("players")
      .select("is_listed")
      .where("id", "=", player)
      .executeTakeFirst();
    if (!row?.is_listed) return "notListed";
    if (ticket !== null && !(await spendTicket(transaction, player, ticket))) return "badTicket";
    const places: Places = { today: null, week: null, all: null };
    let isKept = false;
    for (const period of PERIODS) {
      const board = boardFor(period);
      const best = await findEntry(transaction, board.key, player);
      if (best === undefined || -merit < best.cost) {
        await putEntry(transaction, board, player, merit, id);
        isKept = true;
        places[period] = await placeOf(transaction, board.key, player);
      }
    }
    if (isKept) await transaction.insertInto("games").values({ id, player, replay: replayFile }).execute();
    return places;
  });
}

export async function findReplay(database: Database, id: string): Promise<string | null> {
  return (
    (await database.selectFrom("games").select("replay").where("id", "=", id).executeTakeFirst())?.replay ??
    null
  );
}

/** Leaving the boards takes the player's entries and tickets too. */
export function setListing(database: Database, player: string, isListed: boolean): Promise<void> {
  return writing(database, async (transaction) => {
    const row = await transaction
      .updateTable("players")
      .set({ is_listed: Number(isListed) })
      .where("id", "=", player)
      .returningAll()
      .executeTakeFirst();
    if (isListed && row?.rated_matches) await putRating(transaction, player, row.rating);
    if (isListed) return;
    await removeEntriesWhere(transaction, "player", player);
    await transaction.deleteFrom("tickets").where("player", "=", player).execute();
  });
}
