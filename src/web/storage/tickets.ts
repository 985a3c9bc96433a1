import { signal } from "@preact/signals";
import * as v from "valibot";
import type { Places } from "../../online/boards.ts";
import { MOST_OPEN_TICKETS, Ticket } from "../../online/boards.ts";
import type { Refusal } from "../../online/refusal.ts";
import { load, onSavedElsewhere, save } from "./stored.ts";

// A player who has joined the leaderboards keeps a few of the server's tickets in hand, so that play never waits.

const Stored = v.object({
  version: v.literal(1),
  isListed: v.optional(v.boolean(), false),
  stock: v.optional(v.array(Ticket), []),
  /** The ticket that each game was started on, until that game has been sent. Oldest first. */
  claims: v.optional(v.array(v.object({ game: v.string(), ticket: v.string() })), []),
});
type Stored = v.InferOutput<typeof Stored>;

/** It is read afresh each time, since two tabs must never use one ticket. */
export function storedTickets(): Stored {
  return load("boards", Stored) ?? v.parse(Stored, { version: 1 });
}

export function changeTickets(change: Partial<Stored>): boolean {
  return save("boards", { version: 1, ...change });
}

export const isListed = signal(storedTickets().isListed);

export function setListed(joins: boolean): void {
  changeTickets(joins ? { isListed: true } : { isListed: false, stock: [], claims: [] });
  isListed.value = joins;
}

/** The player may join or leave in another tab. */
export function followListing(): void {
  onSavedElsewhere("boards", () => {
    isListed.value = storedTickets().isListed;
  });
}

/** The server's answer to the last game that was sent, or `waiting` if it has to be sent again. */
export const lastPosted = signal<{
  readonly id: string;
  readonly answer: Places | Refusal | "noServer" | "waiting";
} | null>(null);

/** Takes a ticket for this game, if there is one. */
export function claimTicket(game: string): Ticket | undefined {
  const {
    stock: [ticket, ...stock],
    claims,
  } = storedTickets();
  if (ticket === undefined) return undefined;
  const claimed = [...claims, { game, ticket: ticket.id }].slice(-MOST_OPEN_TICKETS);
  // A ticket that stayed in stock would deal every game the same pieces.
  return changeTickets({ stock, claims: claimed }) ? ticket : undefined;
}
