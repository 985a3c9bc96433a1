import type { Game } from "../../engine/game.ts";
import { ROW, TICKS_PER_SECOND } from "../../engine/rules.ts";
import type { Cell } from "../../engine/well.ts";
import type { Cue } from "../play/cues.ts";
import { type Banners, followBanners } from "./banners.ts";
import { EFFECT_LIFE, type Effect, effectsOf, mightOf, type Timed } from "./effects.ts";

/** In ticks. */
const ENDING = TICKS_PER_SECOND;

/** In ticks. Digits that changed faster could not be read, and each change lays the panel out again. */
const COUNT_EVERY = 4;

// The share of the gap to its goal that each closes at a time.
const COUNT_UP = 0.55;
const HEAVING = 0.3;
const WARMING = 0.07;

/** What the picture remembers of the game's events. It runs on ticks, so it pauses with the game. */
export interface Scene {
  now: number;
  effects: Timed<Effect>[];
  /** The crush rows as they are drawn, on their way to the true number. */
  floor: number;
  /** The falling piece's lower edge, in rows from the foot of the well, at the last tick and the one before. */
  pieceRow: number;
  previousPieceRow: number;
  enteredAt: number;
  slide: Timed<{ readonly by: -1 | 1 }> | null;
  cycle: Timed<{ readonly up: boolean }> | null;
  landedOn: Cell;
  readonly banners: Banners;
  countdown: number;
  shownScore: number;
  /** The light round the arch, from 0 to 1. It swells through a chain, and never flashes. */
  warmth: number;
  inDanger: boolean;
  endedAt: number | null;
}

/** In ticks. Nothing older than this shows in the picture, but for a banner that waited its turn. */
export const SCENE_MEMORY = 90;

export function createScene({ score, phase, well }: Game): Scene {
  const pieceRow = phase.kind === "falling" ? well.floor + phase.y / ROW : 0;
  return {
    now: 0,
    effects: [],
    floor: well.floor,
    pieceRow,
    previousPieceRow: pieceRow,
    enteredAt: -SCENE_MEMORY,
    slide: null,
    cycle: null,
    landedOn: { column: 0, row: 0 },
    banners: { queue: [], age: 0 },
    countdown: 0,
    shownScore: score,
    warmth: 0,
    inDanger: false,
    endedAt: phase.kind === "over" ? 0 : null,
  };
}

export function followTick(scene: Scene, game: Game, cues: readonly Cue[]): void {
  if (cues.some(({ kind }) => kind === "round")) Object.assign(scene, createScene(game));
  scene.now++;
  const gap = game.well.floor - scene.floor;
  scene.floor = Math.abs(gap) < 0.02 ? game.well.floor : scene.floor + gap * HEAVING;
  scene.effects = scene.effects.filter(({ at }) => scene.now - at < EFFECT_LIFE);
  if (scene.now % COUNT_EVERY === 0)
    scene.shownScore += Math.ceil((game.score - scene.shownScore) * COUNT_UP);
  scene.previousPieceRow = scene.pieceRow;
  if (game.phase.kind === "falling") scene.pieceRow = game.well.floor + game.phase.y / ROW;
  for (const cue of cues) {
    followCue(scene, game, cue);
    scene.effects.push(...effectsOf(cue, game, scene.landedOn, scene.now));
  }
  followBanners(scene.banners, cues);
  scene.warmth += (warmthWanted(scene) - scene.warmth) * WARMING;
}

export function isFinished({ now, endedAt }: Scene): boolean {
  return endedAt !== null && now - endedAt >= ENDING;
}

function warmthWanted({ banners }: Scene): number {
  const [banner] = banners.queue;
  if (banner === undefined) return 0;
  return banner.kind === "chain" ? mightOf(banner.count + 1) : 0.6;
}

function followCue(scene: Scene, game: Game, cue: Cue): void {
  const at = scene.now;
  switch (cue.kind) {
    case "countdown":
      scene.countdown = cue.count;
      break;
    case "enter":
      scene.previousPieceRow = scene.pieceRow;
      scene.enteredAt = at;
      break;
    case "slide":
      scene.slide = { by: cue.by, at };
      break;
    case "cycle":
      scene.cycle = { up: cue.up, at };
      break;
    case "lock":
      scene.landedOn = { column: cue.move.column, row: cue.row };
      break;
    case "danger":
      scene.inDanger = cue.isNear;
      break;
    case "over":
      scene.endedAt = at;
      scene.shownScore = game.score;
      break;
  }
}
