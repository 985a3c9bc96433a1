import { listOf } from "../../engine/lists.ts";
import { PIECE_LENGTH } from "../../engine/piece.ts";
import type { Size } from "../../engine/well.ts";
import { MAX_WELLS_AT_ONE_SCREEN } from "../../modes/seats.ts";
import type { Viewport } from "../browser/viewport.ts";
import { type Fit, fitOf } from "./layout.ts";
import { EDGES, spaceForWells } from "./match-layout.ts";

// The room that all but the wells take, in rem. The party styles size them to fit.
const ACROSS = { corner: 7.8, gaps: 13, overNeighbour: 9.5 };
const UPRIGHT = { band: 5.6, strip: 6.2, besideOwn: 8.2, restOfStrip: 11.4 };
const GRID = { clock: 3.2, beside: 1.9, aboveAndBelow: 7.6, crowdedAbove: 1.3 };

/** Side by side: the shares of the width that the player's own well, each neighbour and each other well may take. */
const SHARES = { own: 0.4, neighbour: 0.19, other: 0.11 };

/** One player's well, with the two that matter to them beside it, and the others small. */
export interface FocusLayout {
  readonly arrangement: "across" | "upright";
  readonly own: Fit;
  readonly neighbour: Fit;
  readonly other: Fit;
}

/** Every well at one size, in the order of the ring. */
export interface GridLayout {
  readonly arrangement: "equal" | "crowd";
  readonly own: Fit;
  readonly columns: number;
}

export type PartyLayout = FocusLayout | GridLayout;

export function focusLayoutOf(size: Size, room: Viewport, hasButtons: boolean): FocusLayout {
  const { width, rem } = room;
  const { isUpright, isPhone, down, fit } = spaceForWells(size, room, hasButtons);
  if (isUpright) {
    const own = fit(width - UPRIGHT.besideOwn * rem, down - UPRIGHT.band * rem);
    const ownHeight = own.cell * (size.height + PIECE_LENGTH);
    const neighbour = fit((UPRIGHT.strip - 0.8) * rem, (ownHeight - UPRIGHT.restOfStrip * rem) / 2);
    const other = fit(0.6 * neighbour.cell * size.width, down - ownHeight - 0.6 * rem);
    return { arrangement: "upright", own, neighbour, other };
  }
  const across = width - (ACROSS.corner + ACROSS.gaps + EDGES) * rem;
  const besideDown = down - (isPhone ? 0.6 : 1) * ACROSS.overNeighbour * rem;
  return {
    arrangement: "across",
    own: fit(SHARES.own * across, down, !isPhone),
    neighbour: fit(SHARES.neighbour * across, besideDown),
    other: fit(SHARES.other * across, 0.55 * besideDown),
  };
}

/** A crowd is more wells than can play at one screen. Each then has room only for its name. */
export function gridLayoutOf(
  size: Size,
  wells: number,
  { width, height, rem, pixelRatio }: Viewport,
): GridLayout {
  const isCrowd = wells > MAX_WELLS_AT_ONE_SCREEN;
  const layouts = listOf(wells, (index): GridLayout => {
    const columns = index + 1;
    const across = (width - EDGES * rem) / columns - (isCrowd ? 0.5 : 1) * GRID.beside * rem;
    const row = (height - (EDGES + GRID.clock) * rem) / Math.ceil(wells / columns);
    const down = row - (isCrowd ? GRID.crowdedAbove : GRID.aboveAndBelow) * rem;
    return {
      arrangement: isCrowd ? "crowd" : "equal",
      columns,
      own: fitOf(size, across, down, false, pixelRatio),
    };
  });
  return layouts.reduce((best, layout) => (layout.own.cell > best.own.cell ? layout : best));
}
