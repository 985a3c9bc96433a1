// Who plays a game. A seat is not a well: in Doubles two seats share one, and take one piece each in turn.

import { itemAt } from "../engine/lists.ts";
import type { WellIndex } from "../engine/rules.ts";
import type { Rung } from "./options.ts";

export const MAX_SEAT_NAME = 80;
/** Two people on the keyboard and the rest on pads, or computer players. */
export const MAX_WELLS_AT_ONE_SCREEN = 5;

/** A seat's place in its setup's list, from 0. */
export type SeatIndex = number;

/** A `dummy` is a lesson's rival. It moves no piece and only attacks, and its rung gives it a name and a face. */
export interface ComputerSeat {
  readonly kind: "computer" | "dummy";
  readonly well: WellIndex;
  readonly rung: Rung;
}

/** A `person` is at this screen, a `remote` one is at another, and a `bot` is a program in the arena. */
type PlayerSeat = {
  readonly kind: "person" | "remote" | "bot";
  readonly well: WellIndex;
  readonly name?: string | undefined;
};

export type Seat = ComputerSeat | PlayerSeat;

interface Seated {
  readonly seats: readonly Seat[];
}

export function isComputer(seat: Seat): seat is ComputerSeat {
  return seat.kind === "computer" || seat.kind === "dummy";
}

/** The rung of the first computer player, such as a duel's opponent or a partner in Doubles. */
export function firstRung({ seats }: Seated): Rung | null {
  return seats.find(isComputer)?.rung ?? null;
}

/** The well that a page shows as its own, and whose result it keeps: its first person's, or else the first. */
export function ownWell({ seats }: Seated): WellIndex {
  return seats.find(({ kind }) => kind === "person")?.well ?? 0;
}

/** Puts the item of the page's own well first, in a list that has one for each well. */
export function withOwnFirst<Item>(byWell: readonly Item[], seated: Seated): Item[] {
  const own = ownWell(seated);
  return [itemAt(byWell, own), ...byWell.toSpliced(own, 1)];
}

/** True for a match against someone at another machine. It cannot be paused, restarted or continued. */
export function isOnline({ seats }: Seated): boolean {
  return seats.some(({ kind }) => kind === "remote");
}

/** True if several people play at this screen. */
export function sharesScreen({ seats }: Seated): boolean {
  return seats.filter(({ kind }) => kind === "person").length > 1;
}

export function takesTurns({ seats }: Seated): boolean {
  return new Set(seats.map(({ well }) => well)).size < seats.length;
}

/** The seats that play in this well, in the order of their turns. */
export function seatsInWell({ seats }: Seated, well: WellIndex): SeatIndex[] {
  return seats.flatMap((seat, index) => (seat.well === well ? [index] : []));
}

/** Which of a well's seats plays its next piece, when this many have locked in it. */
export function seatWithTurn(sharing: readonly SeatIndex[], pieces: number): SeatIndex {
  return itemAt(sharing, pieces % sharing.length);
}

/** True for a match of three wells or more. */
export function isParty({ seats }: Seated): boolean {
  return seats.some(({ well }) => well >= 2);
}
