import type { GameEvent } from "../../engine/game.ts";
import { jewelOf, MAGIC_PIECE, PIECE_LENGTH } from "../../engine/piece.ts";
import { ROW, type Rules, type WellIndex } from "../../engine/rules.ts";
import type { Cell, PlacedJewel } from "../../engine/well.ts";
import type { Cue } from "./cues.ts";
import { type Run, runsOf } from "./runs.ts";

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
  readonly intensity: number;
  readonly points: number;
}

export interface Trail {
  readonly kind: "trail";
  readonly column: number;
  readonly fromRow: number;
  readonly toRow: number;
}

/** The jewels from this cell up have come down, and squash by `weight` before they spring back. */
interface Bounce extends Cell {
  readonly kind: "bounce";
  readonly weight: number;
}

/** The whole well swings this far, in cells. */
interface Shake {
  readonly kind: "shake";
  readonly x: number;
  readonly y: number;
}

/** Rows have been cancelled: by an attack after they had arrived, or in flight, this many ticks from this well. */
type Block =
  | { readonly kind: "block"; readonly rows: number }
  | {
      readonly kind: "collision";
      readonly rows: number;
      readonly target: WellIndex;
      readonly distance: number;
    };

export type Effect = Block | Burst | Trail | Bounce | Shake | { readonly kind: "sweep" | "confetti" };

/** `at` is the tick on which it starts, which may be still to come. */
export type Timed<Thing> = Thing & { readonly at: number };

export function intensityOf(step: number): number {
  return 1 - 0.82 ** (step - 1);
}

export function effectsOf(cue: Cue, rules: Rules, at: number): Timed<Effect>[] {
  switch (cue.kind) {
    case "blocked":
      return [{ kind: "shake", x: 0.09 * cue.by, y: 0, at }];
    case "hardDrop":
      return [
        { kind: "trail", column: cue.column, fromRow: cue.fromY / ROW, toRow: cue.toY / ROW, at },
        { kind: "shake", x: 0, y: 0.17, at },
      ];
    case "lock":
      return [landing(cue, at)];
    case "step":
      return clearing(cue, rules, at);
    case "floor":
      return cue.by > 0 ? floorRising(cue.by, rules, at) : [{ kind: "shake", x: 0, y: 0.2, at }];
    case "attack":
      return [
        { kind: "sweep", at },
        ...(cue.blocked > 0 ? [{ kind: "block", rows: cue.blocked, at } as const] : []),
      ];
    case "collision":
      return [{ kind: "collision", rows: cue.rows, target: cue.target, distance: cue.distance, at }];
    case "level":
      return [{ kind: "sweep", at }];
    case "record":
      return [{ kind: "confetti", at }];
    case "over":
      if (["solved", "cleared", "won"].includes(cue.ending)) return [{ kind: "confetti", at }];
      return cue.ending === "toppedOut" ? [{ kind: "shake", x: 0.22, y: 0.3, at }] : [];
    default:
      return [];
  }
}

/** Rows have risen: the well jumps, and every stack is squashed against its new floor. */
function floorRising(rows: number, { width }: Rules, at: number): Timed<Effect>[] {
  const bounces = Array.from(
    { length: width },
    (_, column): Timed<Effect> => ({ kind: "bounce", column, row: 0, weight: 0.25, at }),
  );
  return [{ kind: "shake", x: 0, y: -0.25 - 0.06 * rows, at }, ...bounces];
}

function landing({ move, row, points }: Extract<GameEvent, { kind: "lock" }>, at: number): Timed<Effect> {
  const { piece, column } = move;
  if (piece !== MAGIC_PIECE) return { kind: "bounce", column, row, weight: 0.2, at };
  const jewels = Array.from({ length: PIECE_LENGTH }, (_, place) => ({
    column,
    row: row + place,
    jewel: jewelOf(piece, place),
  }));
  return { kind: "burst", jewels, runs: [], step: 1, intensity: 0.75, points, at };
}

function clearing(
  { cells: jewels, step, total, magicAt }: Extract<GameEvent, { kind: "step" }>,
  rules: Rules,
  at: number,
) {
  const { burst, collapse } = rules.timings;
  const runs = magicAt ? jewels.map((to) => ({ from: magicAt, to })) : runsOf(jewels);
  const intensity = intensityOf(step);
  // A later step may score less than an earlier one, so each shows the chain's total, which only grows.
  const effects: Timed<Effect>[] = [{ kind: "burst", jewels, runs, step, intensity, points: total, at }];
  if (step > 1)
    effects.push({
      kind: "shake",
      x: 0.3 * intensity * (-1) ** step,
      y: 0.15 * intensity,
      at: at + BREAKS_AT * burst,
    });

  // The cells come column by column, each from the floor up, so this keeps the lowest gap of each.
  const lowestGaps = jewels.filter(({ column }, index) => column !== jewels[index - 1]?.column);
  for (const { column, row } of lowestGaps)
    effects.push({ kind: "bounce", column, row, weight: 0.13, at: at + burst + collapse });
  return effects;
}
