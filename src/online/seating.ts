// Who sits where in a room. A seat belongs to one tab of one player, and is kept for a while when they drop.

import type { WellIndex } from "../engine/rules.ts";
import type { SeatState, ServerMessage } from "./protocol.ts";

/** How long an empty seat is kept between matches: a friend's, and a stranger's in a rated room. */
const SEAT_KEPT = { private: 120_000, rated: 10_000 };
/** The host may be in another app, sending the invitation. */
const HOST_SEAT_KEPT = 600_000;

export interface Player {
  readonly id: string;
  /** The server knows a returning player by this, before it has asked the database. */
  readonly tokenHash: string;
  readonly name: string;
  readonly rating: number;
}

/** One connection to a room. */
export interface Member {
  readonly player: Player;
  /** A random id that outlasts a reload, so that two tabs of one player can be told apart. */
  readonly tab: string;
  send(message: ServerMessage): void;
  close(): void;
}

/** Whoever holds a seat, whether or not they are connected. */
export interface Occupant {
  player: Player;
  /** Null in a rated room, until its player has come. */
  tab: string | null;
  member: Member | null;
  /** When it last lost its member, in ms. */
  leftAt: number;
  isReady: boolean;
  /** The round trip that its page reports, in ms. */
  ping: number;
}

/** Null where a seat is free. */
export type Occupants = (Occupant | null)[];

export function createOccupant(player: Player, now: number): Occupant {
  return { player, tab: null, member: null, leftAt: now, isReady: false, ping: 0 };
}

/** In ms. */
export function seatKeptFor(seat: WellIndex, isRated: boolean): number {
  if (isRated) return SEAT_KEPT.rated;
  return seat === 0 ? HOST_SEAT_KEPT : SEAT_KEPT.private;
}

export function clearReady(occupants: Occupants): void {
  for (const occupant of occupants) if (occupant) occupant.isReady = false;
}

export function seatStateOf(occupant: Occupant | null): SeatState | null {
  if (occupant === null) return null;
  const { player, member, isReady } = occupant;
  return { name: player.name, rating: player.rating, isConnected: member !== null, isReady };
}

export function seatOfMember(occupants: Occupants, member: Member): WellIndex | null {
  return [...occupants.keys()].find((seat) => occupants[seat]?.member === member) ?? null;
}

/** The seat for someone who joins: their tab's own, one that they are away from, or else a free one if they may. */
export function seatFor(
  occupants: Occupants,
  { player, tab }: Member,
  isAway: readonly boolean[],
  mayTakeFree: boolean,
): WellIndex | null {
  const own = [...occupants.keys()].filter((seat) => occupants[seat]?.player.id === player.id);
  return (
    own.find((seat) => occupants[seat]?.tab === tab) ??
    own.find((seat) => occupants[seat]?.member === null) ??
    // The old tab's connection may be dead, and not yet known to be.
    own.find((seat) => isAway[seat]) ??
    [...occupants.keys()].find((seat) => mayTakeFree && occupants[seat] === null) ??
    null
  );
}
