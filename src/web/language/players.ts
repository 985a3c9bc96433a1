import { OPPONENT_NAMES } from "../../modes/opponent-names.ts";
import type { SeatIndex } from "../../modes/seats.ts";
import type { Setup } from "../../modes/setup.ts";
import { messages } from "./current.ts";

type Players = Partial<Pick<Setup, "opponent" | "names">>;

export function nameOfPlayer(seat: SeatIndex, { opponent = null, names }: Players = {}): string {
  const say = messages.value.versus;
  if (names) return names[seat];
  if (opponent === null) return say.player(seat + 1);
  return seat === 0 ? say.you : OPPONENT_NAMES[opponent];
}

/** Such as "Chispa wins". */
export function winnerInWords(seat: SeatIndex, players: Players): string {
  const say = messages.value.versus;
  return seat === 0 && players.opponent ? say.youWin : say.wins(nameOfPlayer(seat, players));
}
