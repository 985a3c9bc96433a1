import { batch, signal } from "@preact/signals";
import * as v from "valibot";
import { MAX_OPEN_TICKETS, Ticket } from "../../online/boards.ts";
import { load, onSavedElsewhere, save } from "./stored.ts";

// A player who has joined the leaderboards keeps a few of the server's tickets in hand, so that play never waits.

const Place = v.nullable(v.number());

export const Places = v.object({ today: Place, week: Place, all: Place });

const Stored = v.object({
  version: v.literal(1),
  isListed: v.optional(v.boolean(), false),
  /** True from when a backup brings another player, until the server has said whether they are listed. */
  isListingUnknown: v.optional(v.boolean(), false),
  stock: v.optional(v.array(Ticket), []),
  /** The ticket that each game was started on, until that game has been sent. Oldest first. */
  claims: v.optional(v.array(v.object({ game: v.string(), ticket: v.string() })), []),
  /** The answers to the latest games that were sent. Oldest first. See `answers.ts`. */
  answers: v.fallback(v.array(v.object({ game: v.string(), answer: v.union([Places, v.string()]) })), []),
});
type Stored = v.InferOutput<typeof Stored>;

/** The tickets are read afresh each time, since two tabs must never use one ticket. */
export function storedTickets(): Stored {
  return load("boards", Stored) ?? v.parse(Stored, { version: 1 });
}

export function changeTickets(change: Partial<Stored>): boolean {
  return save("boards", { version: 1, ...change });
}

/** A Columnas server names itself in the page's `Server-Timing` header, so the page can tell without asking. */
export function isFromServer(): boolean {
  const [page] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return page?.serverTiming?.some(({ name }) => name === "columnas") ?? false;
}

export const isListed = signal(storedTickets().isListed);
export const isListingUnknown = signal(storedTickets().isListingUnknown);
export const answers = signal(storedTickets().answers);
/** True while a finished game has to be sent again. */
export const isWaitingForServer = signal(false);

export function setListed(joins: boolean): void {
  changeTickets({
    isListed: joins,
    isListingUnknown: false,
    ...(!joins && { stock: [], claims: [], answers: [] }),
  });
  batch(() => {
    isListed.value = joins;
    isListingUnknown.value = false;
    if (!joins) answers.value = [];
  });
}

/** Call when this browser has become another player. The page then asks the server whether they are listed. */
export function forgetListing(): void {
  changeTickets({ isListingUnknown: true });
  isListingUnknown.value = true;
}

/** The player may join, leave or finish a game in another tab. */
export function followListing(): void {
  onSavedElsewhere("boards", () => {
    const stored = storedTickets();
    batch(() => {
      isListed.value = stored.isListed;
      answers.value = stored.answers;
    });
  });
}

export function ticketOf(id: string): string | undefined {
  return storedTickets().claims.find(({ game }) => game === id)?.ticket;
}

/** Takes a ticket for this game, if there is one. */
export function claimTicket(game: string): Ticket | undefined {
  const {
    stock: [ticket, ...stock],
    claims,
  } = storedTickets();
  if (ticket === undefined) return undefined;
  const claimed = [...claims, { game, ticket: ticket.id }].slice(-MAX_OPEN_TICKETS);
  // A ticket that stayed in stock would deal every game the same pieces.
  return changeTickets({ stock, claims: claimed }) ? ticket : undefined;
}
