import type { Game, GameEvent } from "../../engine/game.ts";
import type { Jewel } from "../../engine/jewel.ts";
import { jewelOf, MAGIC_PIECE, type Move, PIECE_LENGTH } from "../../engine/piece.ts";
import { ROW, TICKS_PER_SECOND } from "../../engine/rules.ts";
import { type Cell, jewelAt } from "../../engine/well.ts";

// In ticks. No effect lasts longer than the ending, so the last frame is a still one.
export const EFFECT_LIFE = 54;
const BANNER_LIFE = 75;
const ENDING = TICKS_PER_SECOND;

/** The share of the gap to the true score that the shown one closes in a tick. */
const COUNT_UP = 0.2;

interface PlacedJewel extends Cell {
  readonly jewel: Jewel;
}

export interface Burst {
  readonly kind: "burst";
  readonly jewels: readonly PlacedJewel[];
  readonly step: number;
  readonly points: number;
}

export interface Trail {
  readonly kind: "trail";
  readonly column: number;
  readonly fromRow: number;
  readonly toRow: number;
}

export interface Landing {
  readonly kind: "landing";
  readonly jewels: readonly PlacedJewel[];
}

export interface Banner {
  readonly kind: "chain" | "level";
  readonly count: number;
}

type Timed<Thing> = Thing & { readonly at: number };

/** What the picture remembers of the game's events. It runs on ticks, so it pauses with the game. */
export interface Scene {
  now: number;
  effects: Timed<Burst | Trail | Landing>[];
  /** The falling piece's lower edge, in rows, at the last tick and the one before. */
  pieceRow: number;
  previousPieceRow: number;
  slide: Timed<{ readonly by: -1 | 1 }> | null;
  cycle: Timed<{ readonly up: boolean }> | null;
  /** The first is on show, and any other waits its turn. */
  banners: Banner[];
  bannerAge: number;
  shownScore: number;
  endedAt: number | null;
}

export function createScene({ score }: Game): Scene {
  return {
    now: 0,
    effects: [],
    pieceRow: 0,
    previousPieceRow: 0,
    slide: null,
    cycle: null,
    banners: [],
    bannerAge: 0,
    shownScore: score,
    endedAt: null,
  };
}

export function followTick(scene: Scene, game: Game, events: readonly GameEvent[]): void {
  scene.now++;
  scene.effects = scene.effects.filter(({ at }) => scene.now - at < EFFECT_LIFE);
  scene.shownScore += Math.ceil((game.score - scene.shownScore) * COUNT_UP);
  scene.previousPieceRow = scene.pieceRow;
  if (game.phase.kind === "falling") scene.pieceRow = game.phase.y / ROW;
  if (scene.banners.length > 0 && ++scene.bannerAge >= BANNER_LIFE)
    showBanners(scene, scene.banners.slice(1));
  for (const event of events) followEvent(scene, game, event);
}

export function isFinished({ now, endedAt }: Scene): boolean {
  return endedAt !== null && now - endedAt >= ENDING;
}

function followEvent(scene: Scene, game: Game, event: GameEvent): void {
  const at = scene.now;
  switch (event.kind) {
    case "enter":
      scene.previousPieceRow = scene.pieceRow;
      break;
    case "slide":
      scene.slide = { by: event.by, at };
      break;
    case "cycle":
      scene.cycle = { up: event.up, at };
      break;
    case "hardDrop":
      scene.effects.push({
        kind: "trail",
        column: event.column,
        fromRow: event.fromY / ROW,
        toRow: event.toY / ROW,
        at,
      });
      break;
    case "lock": {
      const jewels = jewelsOf(event.move, event.row);
      const vanishes = event.move.piece === MAGIC_PIECE;
      scene.effects.push(
        vanishes
          ? { kind: "burst", jewels, step: 1, points: event.points, at }
          : { kind: "landing", jewels, at },
      );
      break;
    }
    case "step": {
      const jewels = event.cells.map((cell) => ({
        ...cell,
        jewel: jewelAt(game.well, cell.column, cell.row),
      }));
      scene.effects.push({ kind: "burst", jewels, step: event.step, points: event.points, at });
      const waiting = scene.banners.filter(({ kind }) => kind === "level");
      if (event.step > 1) showBanners(scene, [{ kind: "chain", count: event.step }, ...waiting]);
      // The last move's count would be taken for this one's.
      else if (scene.banners[0]?.kind === "chain") showBanners(scene, waiting);
      break;
    }
    case "level":
      scene.banners.push({ kind: "level", count: event.level });
      break;
    case "over":
      scene.endedAt = at;
      scene.shownScore = game.score;
      showBanners(scene, []);
      break;
  }
}

function showBanners(scene: Scene, banners: Banner[]): void {
  scene.banners = banners;
  scene.bannerAge = 0;
}

function jewelsOf({ piece, column }: Move, row: number): PlacedJewel[] {
  return Array.from({ length: PIECE_LENGTH }, (_, place) => ({
    column,
    row: row + place,
    jewel: jewelOf(piece, place),
  }));
}
