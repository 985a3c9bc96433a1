import { EMPTY, type Jewel } from "../../engine/jewel.ts";
import { jewelOf, MAGIC_PIECE, type Move } from "../../engine/piece.ts";
import { messages } from "./current.ts";

/** Such as "red, green and blue in column 3". */
export function moveInWords({ piece, column }: Move): string {
  const say = messages.value.coach;
  if (piece === MAGIC_PIECE) return say.magicMove(column + 1);
  const [top = "", middle = "", bottom = ""] = [2, 1, 0].map((place) => nameOfJewel(jewelOf(piece, place)));
  return say.move(top, middle, bottom, column + 1);
}

export function nameOfJewel(jewel: Jewel): string {
  const { coach, editor } = messages.value;
  return coach.colours[jewel - 1] ?? (jewel === EMPTY ? editor.empty : editor.magic);
}
