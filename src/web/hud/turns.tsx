// Whose piece it is, where two seats take turns in one well.

import { type SeatIndex, seatsInWell, seatWithTurn, takesTurns } from "../../modes/seats.ts";
import type { WellView } from "../gameplay/well-view.ts";
import { PLAYER_COLOURS } from "../render/draw-piece.ts";
import { nameOfPlayer } from "../ui/language/players.ts";
import type { WellProps } from "./well.tsx";

/** The seat that plays the piece after this many have locked. Null if the well has only one seat. */
export function ownerOf({ context: { setup }, index }: WellView, pieces: number): SeatIndex | null {
  return takesTurns(setup) ? seatWithTurn(seatsInWell(setup, index), pieces) : null;
}

/** The seat with the falling piece or, between pieces, the one about to play. */
export function currentOwner(well: WellView): SeatIndex | null {
  return ownerOf(well, well.hud.piecesPlayed.value);
}

function colourOf(seat: SeatIndex) {
  return { "--player": PLAYER_COLOURS[seat] };
}

/** Both names over the well, each on the side of its keys, and a line round the well in the colour of the one to play. */
export function TurnSigns({ well }: WellProps) {
  const owner = currentOwner(well);
  if (owner === null || well.context.ending.value !== null) return null;
  return (
    <div class="turns" style={colourOf(owner)}>
      {seatsInWell(well.context.setup, well.index)
        .toReversed()
        .map((seat) => (
          <p key={seat} style={colourOf(seat)} aria-current={seat === owner}>
            <bdi>{nameOfPlayer(seat, well.context.setup)}</bdi>
          </p>
        ))}
    </div>
  );
}

export function NextOwner({ well }: WellProps) {
  const { hud, context } = well;
  const owner = ownerOf(well, hud.piecesEntered.value);
  if (owner === null) return null;
  return (
    <p class="next-owner" style={colourOf(owner)}>
      <bdi>{nameOfPlayer(owner, context.setup)}</bdi>
    </p>
  );
}
