import type { WellIndex } from "../../engine/rules.ts";
import { isComputer, type Seat } from "../../modes/seats.ts";
import { PLAYER_COLOURS } from "../render/draw-piece.ts";
import type { Mood } from "../scenes/host.ts";
import { Face } from "./face.tsx";

/** For the styles: the colour that stands for a well's player in a party. Its name or number always goes with it. */
export function inkOf(well: WellIndex) {
  return { "--ink": PLAYER_COLOURS[well % PLAYER_COLOURS.length] };
}

/** A computer player's face, or else the player's number on a jewel of their colour. */
export function Portrait({ seat, mood = "calm" }: { readonly seat: Seat; readonly mood?: Mood }) {
  if (isComputer(seat)) return <Face opponent={seat.rung} mood={mood} />;
  return (
    <span class="face number" aria-hidden="true">
      {seat.well + 1}
    </span>
  );
}
