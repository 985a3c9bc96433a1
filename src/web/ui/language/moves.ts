import type { MoveEffect } from "../../../bot/move-effect.ts";
import type { Trace } from "../../../bot/trace.ts";
import { EMPTY, type Jewel } from "../../../engine/jewel.ts";
import { jewelOf, MAGIC_PIECE, type Move } from "../../../engine/piece.ts";
import { messages } from "./current.ts";

/** Such as "red, green and blue in column 3". */
export function moveInWords({ piece, column }: Move): string {
  const say = messages.value.coach;
  if (piece === MAGIC_PIECE) return say.magicMove(column + 1);
  const [top = "", middle = "", bottom = ""] = [2, 1, 0].map((place) => nameOfJewel(jewelOf(piece, place)));
  return say.move(top, middle, bottom, column + 1);
}

export function nameOfJewel(jewel: Jewel): string {
  const { coach } = messages.value;
  return coach.colours[jewel - 1] ?? (jewel === EMPTY ? coach.empty : coach.magic);
}

/** The lens's label, such as "3 → 4". */
export function effectInWords({ kind, from, to }: MoveEffect): string {
  const say = messages.value.lens;
  if (kind === "loses" || kind === "blocksNext") return say[kind];
  if (kind === "setsOff" || kind === "keeps") return say[kind](to);
  return kind === "breaks" && from > 1 ? say.breaks : `${from} → ${to}`;
}

/** Why a hint's move is a good one. */
export function reasonInWords({ kind, from, to }: MoveEffect, { steps }: Trace): string {
  const say = messages.value.lens.reasons;
  if (kind === "loses" || kind === "blocksNext") return say[kind];
  if (steps > 1) return say.setsOff(steps);
  if (kind === "grows" && to > 1) return say.grows(from, to);
  if (steps === 1) return say.room;
  if (from < 2) return say.prepares;
  return kind === "keeps" ? say.keeps(to) : say.rebuilds;
}
