import type { Size } from "../../engine/well.ts";
import type { Viewport } from "../browser/viewport.ts";
import { BUTTON_ROW, type Fit, fitOf, MIN_FOR_ARCH } from "./layout.ts";

// The room that the panels take, in rem. `match.css` sizes them to fit.
const EDGES = 0.8;
const BETWEEN_WELLS = 16;
const BESIDE_WELL = 8.6;
const ABREAST = { beside: 2, aboveAndBelow: 17 };
const SMALL_WELL = { across: 5.6, roomLeft: 24.6 };

/** The share of the height that the computer's well gets, on a phone on its side. */
const SMALL_SHARE = 0.56;

export interface MatchLayout {
  /** The wells have their panels between them, or under them; or the computer's is in a strip beside the player's. */
  readonly arrangement: "facing" | "abreast" | "strip";
  readonly own: Fit;
  readonly other: Fit;
}

export function matchLayoutOf(
  size: Size,
  room: Viewport,
  isAlone: boolean,
  hasButtons: boolean,
): MatchLayout {
  const { width, height, rem, pixelRatio } = room;
  const isUpright = height > width;
  const isPhone = Math.min(width, height) < MIN_FOR_ARCH;
  const down = height - (EDGES + (hasButtons && (isUpright || !isPhone) ? BUTTON_ROW : 0)) * rem;
  const fit = (across: number, high: number, hasArch = false) =>
    fitOf(size, across, high, hasArch, pixelRatio);
  if (isAlone && isUpright) {
    const small = fit(SMALL_WELL.across * rem, down - SMALL_WELL.roomLeft * rem);
    return { arrangement: "strip", own: fit(width - BESIDE_WELL * rem, down), other: small };
  }
  if (isUpright) {
    const each = fit(width / 2 - ABREAST.beside * rem, down - ABREAST.aboveAndBelow * rem);
    return { arrangement: "abreast", own: each, other: each };
  }
  const across = (width - (BETWEEN_WELLS + EDGES) * rem) / 2;
  const own = fit(across, down, !isPhone);
  return { arrangement: "facing", own, other: isAlone && isPhone ? fit(across, SMALL_SHARE * down) : own };
}
