import { batch, type Signal, signal } from "@preact/signals";
import { rowsComing, rowsReady, type Side } from "../../engine/crush.ts";
import { type Game, levelOf } from "../../engine/game.ts";
import type { Piece } from "../../engine/piece.ts";
import { TICKS_PER_SECOND } from "../../engine/rules.ts";
import { fallingMove, type PhaseName, phaseName, shownBoard } from "../../engine/view.ts";
import { type Controls, restartProgress } from "../input/controls.ts";
import type { Banner } from "../render/banners.ts";
import { isFinished, type Scene } from "../render/scene.ts";
import { ticksLeft } from "./cues.ts";

interface Reading {
  readonly phase: PhaseName;
  readonly board: string;
  readonly piece: string;
  readonly next: Piece | null;
  readonly score: number;
  /** The score as it counts up. */
  readonly shownScore: number;
  readonly level: number;
  readonly jewels: number;
  readonly piecesPlayed: number;
  /** In whole seconds' worth of ticks: the time left, or the stopwatch. Null in a mode with neither. */
  readonly clock: number | null;
  /** 3, 2, 1, and 0 once the game is on. */
  readonly countdown: number;
  readonly banner: Banner | null;
  readonly inDanger: boolean;
  readonly restartProgress: number;
  /** True from a second after the end. */
  readonly finished: boolean;
  // In a match.
  readonly meter: number;
  readonly rowsReady: number;
  readonly rowsComing: number;
  readonly wins: number;
}

/** What the HTML around the well shows. Each figure is a signal, so that a change touches only what shows it. */
export type Readout = { readonly [Name in keyof Reading]: Signal<Reading[Name]> };

/** Not an object, whose short-lived shape would make the browser drop the tick's optimised code after each game. */
type Source = [game: Game, side: Side | null, controls: Controls, scene: Scene];

export function createReadout(...source: Source): Readout {
  const signals = Object.entries(readingOf(...source)).map(([name, value]) => [name, signal(value)]);
  return Object.fromEntries(signals);
}

export function updateReadout(readout: Readout, ...source: Source): void {
  const reading = readingOf(...source);
  function update<Name extends keyof Reading>(name: Name): void {
    readout[name].value = reading[name];
  }
  batch(() => (Object.keys(reading) as (keyof Reading)[]).forEach(update));
}

function readingOf(game: Game, side: Side | null, controls: Controls, scene: Scene): Reading {
  return {
    phase: phaseName(game),
    board: shownBoard(game).join("/"),
    piece: fallingMove(game) ?? "",
    next: game.queue.next,
    score: game.score,
    shownScore: scene.shownScore,
    level: levelOf(game),
    jewels: game.jewels,
    piecesPlayed: game.pieces,
    clock: clockOf(game),
    countdown: scene.countdown,
    banner: scene.banners.queue[0] ?? null,
    inDanger: scene.inDanger,
    restartProgress: restartProgress(controls),
    finished: isFinished(scene),
    meter: side?.meter ?? 0,
    rowsReady: side ? rowsReady(side) : 0,
    rowsComing: side ? rowsComing(side) : 0,
    wins: side?.wins ?? 0,
  };
}

function clockOf(game: Game): number | null {
  const left = ticksLeft(game);
  if (left !== null) return TICKS_PER_SECOND * Math.ceil(left / TICKS_PER_SECOND);
  return game.rules.flashRows === null && game.rules.versus === null
    ? null
    : game.ticks - (game.ticks % TICKS_PER_SECOND);
}
