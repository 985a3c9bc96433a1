import { PIECE_LENGTH } from "../../engine/piece.ts";
import type { Size } from "../../engine/well.ts";
import type { Viewport } from "../browser/viewport.ts";
import { BUTTON_ROW, type Fit, fitOf, MIN_FOR_ARCH } from "./layout.ts";

// The room that the panels take, in rem. `match.css` sizes them to fit.
export const EDGES = 0.8;
const BETWEEN_WELLS = 16;
const BESIDE_WELL = 8.6;
const ABREAST = { beside: 2, aboveAndBelow: 17 };
const SMALL_WELL = { across: 5.6, roomLeft: 24.6 };

/** The share of the height that the computer's well gets, on a phone on its side. */
const SMALL_SHARE = 0.56;

/** The least room in which the opponent's portrait stands by itself, in rem. */
const MIN_FOR_HOST = 6;

/** Where the opponent's portrait goes. It takes only room that the wells have left. */
export interface HostRoom {
  /** Beside its well, between the two, above the player's, or small on its nameplate. */
  readonly place: "beside" | "between" | "above" | "nameplate";
  /** The width that is free beside, or the height above, in CSS pixels. */
  readonly size: number;
}

export interface MatchLayout {
  /** The wells have their panels between them, or under them; or the computer's is in a strip beside the player's. */
  readonly arrangement: "facing" | "abreast" | "strip";
  readonly own: Fit;
  readonly other: Fit;
  readonly host: HostRoom;
}

/** The shape of the window, the height that it leaves for wells, and a way to fit one in a box. */
export function spaceForWells(size: Size, { width, height, rem, pixelRatio }: Viewport, hasButtons: boolean) {
  const isUpright = height > width;
  const isPhone = Math.min(width, height) < MIN_FOR_ARCH;
  const down = height - (EDGES + (hasButtons && (isUpright || !isPhone) ? BUTTON_ROW : 0)) * rem;
  const fit = (across: number, high: number, hasArch = false) =>
    fitOf(size, across, high, hasArch, pixelRatio);
  return { isUpright, isPhone, down, fit };
}

export function matchLayoutOf(
  size: Size,
  room: Viewport,
  isAlone: boolean,
  hasButtons: boolean,
): MatchLayout {
  const { width, rem } = room;
  const { isUpright, isPhone, down, fit } = spaceForWells(size, room, hasButtons);
  const hostIn = (place: HostRoom["place"], free: number, otherwise: HostRoom["place"]): HostRoom =>
    free >= MIN_FOR_HOST * rem ? { place, size: free } : { place: otherwise, size: 0 };
  if (isAlone && isUpright) {
    const small = fit(SMALL_WELL.across * rem, down - SMALL_WELL.roomLeft * rem);
    const own = fit(width - BESIDE_WELL * rem, down);
    const above = down - (own.frameTop + PIECE_LENGTH + size.height + own.frameSide / 2) * own.cell;
    return { arrangement: "strip", own, other: small, host: hostIn("above", above, "nameplate") };
  }
  if (isUpright) {
    const each = fit(width / 2 - ABREAST.beside * rem, down - ABREAST.aboveAndBelow * rem);
    return { arrangement: "abreast", own: each, other: each, host: { place: "nameplate", size: 0 } };
  }
  const across = (width - (BETWEEN_WELLS + EDGES) * rem) / 2;
  const own = fit(across, down, !isPhone);
  const other = isAlone && isPhone ? fit(across, SMALL_SHARE * down) : own;
  const widthOf = ({ cell, frameSide }: Fit) => (size.width + 2 * frameSide) * cell;
  const beside = across - (widthOf(own) + widthOf(other)) / 2;
  return {
    arrangement: "facing",
    own,
    other,
    host: hostIn("beside", beside, isPhone ? "nameplate" : "between"),
  };
}
