import { jewelOf, MAGIC_PIECE, type Move } from "../../engine/piece.ts";
import { messages } from "./current.ts";

/** Such as "red, green and blue in column 3". */
export function moveInWords({ piece, column }: Move): string {
  const say = messages.value.coach;
  if (piece === MAGIC_PIECE) return say.magicMove(column + 1);
  const [top = "", middle = "", bottom = ""] = [2, 1, 0].map(
    (place) => say.colours[jewelOf(piece, place) - 1],
  );
  return say.move(top, middle, bottom, column + 1);
}
