import type { Falling } from "../../engine/falling.ts";
import type { Game } from "../../engine/game.ts";
import { jewelOf, PIECE_LENGTH } from "../../engine/piece.ts";
import { type Cell, jewelAt, stackHeight } from "../../engine/well.ts";
import { drawBurst, drawLanding, drawPoints, drawShards, drawTrail } from "./draw-effects.ts";
import { easeOut, progress } from "./easing.ts";
import type { Scene } from "./scene.ts";
import { clear, drawSprite, type Surface } from "./surface.ts";

// In ticks.
const SLIDE = 4;
const CYCLE = 6;
const TURN_TO_STONE = 40;

export interface Frame {
  /** How far this frame is from the last tick to the next, from 0 to 1. */
  readonly fraction: number;
  readonly reducedMotion: boolean;
  readonly formatPoints: (points: number) => string;
}

export function drawGame(surface: Surface, game: Game, scene: Scene, frame: Frame): void {
  const now = scene.now + frame.fraction;
  const { burst } = game.rules.timings;
  clear(surface);
  for (const effect of scene.effects) {
    if (effect.kind === "trail" && !frame.reducedMotion) drawTrail(surface, effect, now - effect.at);
  }
  drawStacks(surface, game, frame.fraction);
  if (game.phase.kind === "over" && game.phase.ending === "toppedOut") {
    drawStone(surface, game, now - (scene.endedAt ?? now));
  }
  for (const effect of scene.effects) {
    const age = now - effect.at;
    if (effect.kind === "landing") drawLanding(surface, effect, age);
    if (effect.kind !== "burst") continue;
    drawBurst(surface, effect, progress(age, burst));
    if (!frame.reducedMotion) drawShards(surface, effect, age - 0.7 * burst);
  }
  for (const effect of scene.effects) {
    if (effect.kind !== "burst" || effect.points === 0) continue;
    drawPoints(surface, effect, frame.formatPoints(effect.points), now - effect.at);
  }
  if (game.phase.kind === "falling") {
    drawGhost(surface, game, game.phase);
    drawPiece(surface, game.phase, scene, frame.fraction);
  }
}

function drawStacks(surface: Surface, { well, phase, rules }: Game, fraction: number): void {
  const bursting = phase.kind === "bursting" ? phase.cells : [];
  const gaps = phase.kind === "collapsing" ? phase.cells : [];
  const ticksLeft = phase.kind === "collapsing" ? phase.ticksLeft - fraction : 0;
  const fallen = (1 - ticksLeft / rules.timings.collapse) ** 2;

  for (let column = 0; column < well.width; column++) {
    const burstingRows = rowsIn(bursting, column);
    const gapRows = rowsIn(gaps, column);
    let gapsBelow = 0;
    for (let row = 0; row < stackHeight(well, column); row++) {
      if (burstingRows.includes(row)) continue;
      // The engine has already let the jewel fall; the picture shows it on its way.
      while (gapRows.includes(row + gapsBelow)) gapsBelow++;
      const stillToFall = Math.max(gapsBelow - fallen * gapRows.length, 0);
      drawSprite(surface, "jewel", jewelAt(well, column, row), column, row + stillToFall);
    }
  }
}

function rowsIn(cells: readonly Cell[], column: number): number[] {
  return cells.filter((cell) => cell.column === column).map(({ row }) => row);
}

/** The jewels turn to stone from the floor up. Those above the rim, which ended the game, stay bright. */
function drawStone(surface: Surface, { well }: Game, age: number): void {
  const tide = progress(age, TURN_TO_STONE) * well.height;
  for (let column = 0; column < well.width; column++) {
    for (let row = 0; row < Math.min(stackHeight(well, column), tide); row++) {
      drawSprite(surface, "stone", jewelAt(well, column, row), column, row, { alpha: tide - row });
    }
  }
}

function drawGhost(surface: Surface, { well }: Game, { piece, column }: Falling): void {
  for (let place = 0; place < PIECE_LENGTH; place++) {
    drawSprite(surface, "ghost", jewelOf(piece, place), column, stackHeight(well, column) + place);
  }
}

function drawPiece(surface: Surface, { piece, column }: Falling, scene: Scene, fraction: number): void {
  const { slide, cycle, previousPieceRow, pieceRow } = scene;
  // A tick ahead, so that the first frame after a key press already shows it.
  const stillToGo = (at: number, length: number) =>
    1 - easeOut(progress(scene.now + fraction + 1 - at, length));
  const x = column - (slide ? slide.by * stillToGo(slide.at, SLIDE) : 0);
  const y = previousPieceRow + (pieceRow - previousPieceRow) * fraction;
  const turning = cycle ? stillToGo(cycle.at, CYCLE) : 0;
  const wrappedPlace = cycle?.up ? 0 : PIECE_LENGTH - 1;

  for (let place = 0; place < PIECE_LENGTH; place++) {
    drawSprite(surface, "glow", jewelOf(piece, place), x, y + place, { scale: 1.7, alpha: 0.3 });
  }
  for (let place = 0; place < PIECE_LENGTH; place++) {
    const jewel = jewelOf(piece, place);
    // Two jewels shift along; the one that comes round from the far end grows into its place.
    if (place === wrappedPlace) drawSprite(surface, "jewel", jewel, x, y + place, { scale: 1 - turning });
    else drawSprite(surface, "jewel", jewel, x, y + place + (cycle?.up ? -turning : turning));
  }
}
