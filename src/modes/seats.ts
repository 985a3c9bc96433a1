import type { WellIndex } from "../engine/rules.ts";
import type { Rung } from "./options.ts";
import type { Setup } from "./setup.ts";
import { MODES } from "./table.ts";

/** The first player's seat, or the second's. A seat is not a well: in Doubles two seats share one. */
export type SeatIndex = 0 | 1;
export const SEATS = [0, 1] as const;

export interface SeatPlan {
  readonly index: SeatIndex;
  readonly well: WellIndex;
  /** Null for a person. */
  readonly bot: Rung | null;
}

type Seating = Pick<Setup, "mode" | "opponent">;

export function seatsOf({ mode, opponent }: Seating): SeatPlan[] {
  return SEATS.flatMap((index) => {
    const well = MODES[mode].seats[index];
    return well === undefined ? [] : [{ index, well, bot: index === 0 ? null : opponent }];
  });
}

/** True for a match against someone at another machine. It cannot be paused, restarted or continued. */
export function isOnline({ mode }: Pick<Setup, "mode">): boolean {
  return MODES[mode].startsFrom === "room";
}

/** True if two people play at one screen. */
export function hasTwoPeople(setup: Seating): boolean {
  return !isOnline(setup) && seatsOf(setup).filter(({ bot }) => bot === null).length > 1;
}

export function takesTurns(setup: Seating): boolean {
  return seatsOf(setup).filter(({ well }) => well === 0).length > 1;
}

/** The seat that plays a well's next piece, when this many have locked in it. */
export function seatWithTurn<Seat extends { readonly well: WellIndex }>(
  seats: readonly Seat[],
  well: WellIndex,
  pieces: number,
): Seat | undefined {
  const sharing = seats.filter((seat) => seat.well === well);
  return sharing[pieces % sharing.length];
}
