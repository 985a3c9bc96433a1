import type { SkillLevel } from "../../bot/skills.ts";
import type { Game } from "../../engine/game.ts";
import type { Seat } from "../../engine/rules.ts";
import type { Table } from "../../engine/table.ts";
import { messages } from "./current.ts";

/** The same in every language. */
export const OPPONENT_NAMES: Record<SkillLevel, string> = {
  1: "Caracol",
  2: "Chispa",
  3: "Granada",
  4: "Giralda",
  5: "Lucero",
};

export function nameOfPlayer(seat: Seat, opponent: SkillLevel | null): string {
  const say = messages.value.versus;
  if (opponent === null) return say.player(seat + 1);
  return seat === 0 ? say.you : OPPONENT_NAMES[opponent];
}

/** Such as "Chispa wins". */
export function winnerInWords(seat: Seat, opponent: SkillLevel | null): string {
  const say = messages.value.versus;
  return seat === 0 && opponent !== null ? say.youWin : say.wins(nameOfPlayer(seat, opponent));
}

/** For a well whose round has just ended. */
export function roundInWords({ game, match }: Table): string {
  const say = messages.value.versus;
  const isWon = ({ phase }: Game) => phase.kind === "over" && phase.ending === "won";
  if (isWon(game)) return say.roundWon;
  return match?.sides.some((side) => isWon(side.game)) ? say.roundLost : say.drawn;
}
