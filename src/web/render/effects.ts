import type { Game, GameEvent } from "../../engine/game.ts";
import { EMPTY } from "../../engine/jewel.ts";
import { jewelOf, MAGIC_PIECE, PIECE_LENGTH } from "../../engine/piece.ts";
import { ROW } from "../../engine/rules.ts";
import { type Cell, jewelAt } from "../../engine/well.ts";
import type { Cue } from "../play/cues.ts";
import { type PlacedJewel, type Run, runsOf } from "./runs.ts";

/** In ticks. No effect lasts longer than a game's ending, so its last frame is a still one. */
export const EFFECT_LIFE = 56;

/** The share of a burst after which its jewels break. */
export const BREAKS_AT = 0.75;

export interface Burst {
  readonly kind: "burst";
  readonly jewels: readonly PlacedJewel[];
  readonly runs: readonly Run[];
  readonly step: number;
  /** From 0 to 1. It grows with every step of a chain, and all that is drawn grows with it. */
  readonly might: number;
  readonly points: number;
}

export interface Trail {
  readonly kind: "trail";
  readonly column: number;
  readonly fromRow: number;
  readonly toRow: number;
}

/** The jewels from this cell up have come down, and squash by `weight` before they spring back. */
interface Jolt extends Cell {
  readonly kind: "jolt";
  readonly weight: number;
}

/** The whole well swings this far, in cells. */
interface Knock {
  readonly kind: "knock";
  readonly x: number;
  readonly y: number;
}

export type Effect = Burst | Trail | Jolt | Knock | { readonly kind: "sweep" | "confetti" };

/** `at` is the tick on which it starts, which may be still to come. */
export type Timed<Thing> = Thing & { readonly at: number };

export function mightOf(step: number): number {
  return 1 - 0.82 ** (step - 1);
}

/** `landedOn` is the cell of the latest piece's bottom jewel. */
export function effectsOf(cue: Cue, game: Game, landedOn: Cell, at: number): Timed<Effect>[] {
  switch (cue.kind) {
    case "blocked":
      return [{ kind: "knock", x: 0.09 * cue.by, y: 0, at }];
    case "hardDrop":
      return [
        { kind: "trail", column: cue.column, fromRow: cue.fromY / ROW, toRow: cue.toY / ROW, at },
        { kind: "knock", x: 0, y: 0.17, at },
      ];
    case "lock":
      return [landing(cue, at)];
    case "step":
      return clearing(cue, game, landedOn, at);
    case "floor":
      return cue.by > 0 ? heaving(cue.by, game, at) : [{ kind: "knock", x: 0, y: 0.2, at }];
    case "attack":
      return [{ kind: "sweep", at }];
    case "level":
      return [{ kind: "sweep", at }];
    case "record":
      return [{ kind: "confetti", at }];
    case "over":
      if (["solved", "cleared", "won"].includes(cue.ending)) return [{ kind: "confetti", at }];
      return cue.ending === "toppedOut" ? [{ kind: "knock", x: 0.22, y: 0.3, at }] : [];
    default:
      return [];
  }
}

/** Rows have risen: the well jumps, and every stack is squashed against its new floor. */
function heaving(rows: number, { well }: Game, at: number): Timed<Effect>[] {
  const jolts = Array.from(
    well.stacks,
    (_, column): Timed<Effect> => ({ kind: "jolt", column, row: 0, weight: 0.25, at }),
  );
  return [{ kind: "knock", x: 0, y: -0.25 - 0.06 * rows, at }, ...jolts];
}

function landing({ move, row, points }: Extract<GameEvent, { kind: "lock" }>, at: number): Timed<Effect> {
  const { piece, column } = move;
  if (piece !== MAGIC_PIECE) return { kind: "jolt", column, row, weight: 0.2, at };
  const jewels = Array.from({ length: PIECE_LENGTH }, (_, place) => ({
    column,
    row: row + place,
    jewel: jewelOf(piece, place),
  }));
  return { kind: "burst", jewels, runs: [], step: 1, might: 0.75, points, at };
}

function clearing(
  { cells, step, points }: Extract<GameEvent, { kind: "step" }>,
  game: Game,
  landedOn: Cell,
  at: number,
) {
  const { burst, collapse } = game.rules.timings;
  const jewels = cells.map((cell) => ({ ...cell, jewel: jewelAt(game.well, cell.column, cell.row) }));
  const isMagic = step === 1 && game.chain.magicColour !== EMPTY;
  const runs = isMagic ? jewels.map((to) => ({ from: landedOn, to })) : runsOf(jewels);
  const might = mightOf(step);
  const effects: Timed<Effect>[] = [{ kind: "burst", jewels, runs, step, might, points, at }];
  if (step > 1)
    effects.push({
      kind: "knock",
      x: 0.3 * might * (-1) ** step,
      y: 0.15 * might,
      at: at + BREAKS_AT * burst,
    });

  // The cells come column by column, each from the floor up, so this keeps the lowest gap of each.
  const lowestGaps = cells.filter(({ column }, index) => column !== cells[index - 1]?.column);
  for (const gap of lowestGaps)
    effects.push({ kind: "jolt", ...gap, weight: 0.13, at: at + burst + collapse });
  return effects;
}
