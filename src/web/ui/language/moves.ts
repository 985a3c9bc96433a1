import type { MoveEffect } from "../../../bot/move-effect.ts";
import type { Trace } from "../../../bot/trace.ts";
import { jewelOf, MAGIC_PIECE, type Move } from "../../../engine/piece.ts";
import { translated } from "./current.ts";
import { nameOfJewel } from "./puzzles.ts";

/** The words of the lens and of hints. */
export const moveWords = translated({
  en: {
    setsOff: (steps: number) => `sets off ${steps}`,
    keeps: (steps: number) => `keeps ${steps}`,
    breaks: "breaks it",
    loses: "tops out",
    blocksNext: "blocks the next",
    hintGoal: "Hints build a chain of",
    reasons: {
      loses: "Every move in reach tops out",
      blocksNext: "No move in reach leaves room for the next piece",
      setsOff: (steps: number) => `Sets off a chain of ${steps}`,
      grows: (from: number, to: number) => `Grows the chain from ${from} to ${to}`,
      keeps: (steps: number) => `Leaves your chain of ${steps} open`,
      rebuilds: "Covers the trigger, to build on",
      room: "Clears a line to make room",
      prepares: "Puts like colours together",
    },
    move: (top: string, middle: string, bottom: string, column: number) =>
      `${top} over ${middle} over ${bottom} in column ${column}`,
    magicMove: (column: number) => `the magic piece in column ${column}`,
    hint: (move: string) => `Hint: ${move}.`,
  },
  es: {
    setsOff: (steps) => `desata ${steps}`,
    keeps: (steps) => `sigue en ${steps}`,
    breaks: "la rompe",
    loses: "pierdes",
    blocksNext: "no cabrá otra",
    hintGoal: "Las pistas buscan una cadena de",
    reasons: {
      loses: "Toda jugada a tu alcance pierde",
      blocksNext: "Ninguna jugada a tu alcance deja sitio a la siguiente",
      setsOff: (steps) => `Desata una cadena de ${steps}`,
      grows: (from, to) => `Alarga la cadena de ${from} a ${to}`,
      keeps: (steps) => `Deja libre tu cadena de ${steps}`,
      rebuilds: "Tapa el detonador para seguir",
      room: "Hace una línea para ganar sitio",
      prepares: "Junta joyas del mismo color",
    },
    move: (top, middle, bottom, column) => `${top} sobre ${middle} sobre ${bottom} en la columna ${column}`,
    magicMove: (column) => `la pieza mágica en la columna ${column}`,
    hint: (move) => `Pista: ${move}.`,
  },
});

/** Such as "red, green and blue in column 3". */
export function moveInWords({ piece, column }: Move): string {
  const say = moveWords.value;
  if (piece === MAGIC_PIECE) return say.magicMove(column + 1);
  const [top = "", middle = "", bottom = ""] = [2, 1, 0].map((place) => nameOfJewel(jewelOf(piece, place)));
  return say.move(top, middle, bottom, column + 1);
}

/** The lens's label, such as "3 → 4". */
export function effectInWords({ kind, from, to }: MoveEffect): string {
  const say = moveWords.value;
  if (kind === "loses" || kind === "blocksNext") return say[kind];
  if (kind === "setsOff" || kind === "keeps") return say[kind](to);
  return kind === "breaks" && from > 1 ? say.breaks : `${from} → ${to}`;
}

/** Why a hint's move is a good one. */
export function reasonInWords({ kind, from, to }: MoveEffect, { steps }: Trace): string {
  const say = moveWords.value.reasons;
  if (kind === "loses" || kind === "blocksNext") return say[kind];
  if (steps > 1) return say.setsOff(steps);
  if (kind === "grows" && to > 1) return say.grows(from, to);
  if (steps === 1) return say.room;
  if (from < 2) return say.prepares;
  return kind === "keeps" ? say.keeps(to) : say.rebuilds;
}
