import type { Game } from "../../engine/game.ts";
import { ROW, TICKS_PER_SECOND } from "../../engine/rules.ts";
import { type Banners, followBanners, isOfChain } from "./banners.ts";
import type { Cue } from "./cues.ts";
import { progress, spring } from "./easing.ts";
import { EFFECT_LIFE, type Effect, effectsOf, intensityOf, type Timed } from "./effects.ts";

/** In ticks. */
const ENDING = TICKS_PER_SECOND;

/** In ticks. Digits that changed faster could not be read, and each change lays the panel out again. */
const COUNT_EVERY = 4;

// The share of the gap to its goal that each closes at a time.
const COUNT_UP = 0.55;
const FLOOR_EASING = 0.3;
const GLOW_EASING = 0.07;

export type RoundResult = "won" | "lost" | "drawn";

/** What the picture remembers of the game's events. It runs on ticks, so it pauses with the game. */
export interface WellAnimation {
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

  readonly banners: Banners;
  countdown: number;
  shownScore: number;
  /** The light round the arch, from 0 to 1. It swells through a chain, and never flashes. */
  glow: number;
  inDanger: boolean;
  endedAt: number | null;
  roundResult: RoundResult | null;
}

/** In ticks. Nothing older than this shows in the picture, but for a banner that waited its turn. */
export const ANIMATION_MEMORY = 90;

export function createAnimation({ score, phase, well }: Game): WellAnimation {
  const pieceRow = phase.kind === "falling" ? well.floor + phase.y / ROW : 0;
  return {
    now: 0,
    effects: [],
    floor: well.floor,
    pieceRow,
    previousPieceRow: pieceRow,
    enteredAt: -ANIMATION_MEMORY,
    slide: null,
    cycle: null,

    banners: { queue: [], age: 0 },
    countdown: 0,
    shownScore: score,
    glow: 0,
    inDanger: false,
    endedAt: phase.kind === "over" ? 0 : null,
    roundResult: phase.kind !== "over" ? null : phase.ending === "won" ? "won" : "lost",
  };
}

export function animateTick(animation: WellAnimation, game: Game, cues: readonly Cue[]): void {
  if (cues.some(({ kind }) => kind === "round")) Object.assign(animation, createAnimation(game));
  animation.now++;
  const gap = game.well.floor - animation.floor;
  animation.floor = Math.abs(gap) < 0.02 ? game.well.floor : animation.floor + gap * FLOOR_EASING;
  animation.effects = animation.effects.filter(({ at }) => animation.now - at < EFFECT_LIFE);
  if (animation.now % COUNT_EVERY === 0)
    animation.shownScore += Math.ceil((game.score - animation.shownScore) * COUNT_UP);
  animation.previousPieceRow = animation.pieceRow;
  if (game.phase.kind === "falling") animation.pieceRow = game.well.floor + game.phase.y / ROW;
  for (const cue of cues) {
    followCue(animation, game, cue);
    animation.effects.push(...effectsOf(cue, game.rules, animation.now));
  }
  followBanners(animation.banners, cues);
  animation.glow += (glowWanted(animation) - animation.glow) * GLOW_EASING;
}

/** Ends the count of the score, and the growing of a piece that has just entered. */
export function settleAnimation(animation: WellAnimation, { score }: Game): void {
  animation.shownScore = score;
  animation.enteredAt = -ANIMATION_MEMORY;
}

export function isFinished({ now, endedAt }: WellAnimation): boolean {
  return endedAt !== null && now - endedAt >= ENDING;
}

export function roundResultOf({ place }: { readonly place: number | null }): RoundResult {
  return place === null ? "drawn" : place === 1 ? "won" : "lost";
}

function glowWanted({ banners }: WellAnimation): number {
  const [banner] = banners.queue;
  if (banner === undefined) return 0;
  return isOfChain(banner) ? intensityOf(banner.count + 1) : 0.6;
}

function followCue(animation: WellAnimation, game: Game, cue: Cue): void {
  const at = animation.now;
  switch (cue.kind) {
    case "countdown":
      animation.countdown = cue.count;
      break;
    case "enter":
      animation.previousPieceRow = animation.pieceRow;
      animation.enteredAt = at;
      break;
    case "slide":
      animation.slide = { by: cue.by, at };
      break;
    case "cycle":
      animation.cycle = { up: cue.up, at };
      break;
    case "placed":
      animation.roundResult = roundResultOf(cue);
      break;
    case "danger":
      animation.inDanger = cue.isNear;
      break;
    case "over":
      animation.endedAt = at;
      animation.shownScore = game.score;
      break;
  }
}

/** In ticks. */
const SWING = 20;

/** How far the knocks on the well have moved it at this moment, in cells. */
export function shakeAt({ effects }: WellAnimation, now: number): { x: number; y: number } {
  const shake = { x: 0, y: 0 };
  for (const effect of effects) {
    if (effect.kind !== "shake") continue;
    const swing = spring(progress(now - effect.at, SWING));
    shake.x += effect.x * swing;
    shake.y += effect.y * swing;
  }
  return shake;
}
