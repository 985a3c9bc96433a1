import { OPPONENT_NAMES } from "../../modes/opponent-names.ts";
import type { Rung } from "../../modes/options.ts";
import type { SeatIndex } from "../../modes/seats.ts";
import { messages } from "./current.ts";

export function nameOfPlayer(seat: SeatIndex, opponent: Rung | null): string {
  const say = messages.value.versus;
  if (opponent === null) return say.player(seat + 1);
  return seat === 0 ? say.you : OPPONENT_NAMES[opponent];
}

/** Such as "Chispa wins". */
export function winnerInWords(seat: SeatIndex, opponent: Rung | null): string {
  const say = messages.value.versus;
  return seat === 0 && opponent !== null ? say.youWin : say.wins(nameOfPlayer(seat, opponent));
}
