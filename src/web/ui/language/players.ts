import { itemAt } from "../../../engine/lists.ts";
import { OPPONENT_NAMES } from "../../../modes/options.ts";
import { isComputer, ownWell, type SeatIndex, sharesScreen } from "../../../modes/seats.ts";
import type { Setup } from "../../../modes/setup.ts";
import { messages } from "./current.ts";

type Seated = Pick<Setup, "seats">;

/** Where several computer players have one rung, each gets a number. */
export function nameOfPlayer(index: SeatIndex, setup: Seated): string {
  const say = messages.value.versus;
  const seat = itemAt(setup.seats, index);
  if (!isComputer(seat))
    return seat.name ?? (seat.kind === "person" && !sharesScreen(setup) ? say.you : say.player(index + 1));
  const namesakes = setup.seats.filter((other) => isComputer(other) && other.rung === seat.rung);
  return OPPONENT_NAMES[seat.rung] + (namesakes.length > 1 ? ` ${namesakes.indexOf(seat) + 1}` : "");
}

/** Such as "Chispa wins". */
export function winnerInWords(places: readonly number[], setup: Seated): string {
  const say = messages.value.versus;
  const own = ownWell(setup);
  if (places.indexOf(1) !== places.lastIndexOf(1)) return say.sharedWin;
  if (places[own] === 1 && setup.seats[own]?.kind === "person" && !sharesScreen(setup)) return say.youWin;
  return say.wins(nameOfPlayer(places.indexOf(1), setup));
}
