import type { Falling } from "../../engine/falling.ts";
import { COLOURS } from "../../engine/jewel.ts";
import { jewelOf, MAGIC_PIECE, PIECE_LENGTH } from "../../engine/piece.ts";
import { stackHeight } from "../../engine/well.ts";
import { drawBeam } from "./draw-light.ts";
import { easeOut, hump, progress } from "./easing.ts";
import { ageOf, type Shot } from "./shot.ts";
import { drawSprite } from "./surface.ts";

const ENTER = 7;
const SLIDE = 4;
const CYCLE = 7;
const ORBIT = 70;

const PLACES = Array.from({ length: PIECE_LENGTH }, (_, place) => place);

/** From 1 to 0. It runs a tick ahead, so that the first frame after a key press already shows it. */
function stillToGo(shot: Shot, motion: { readonly at: number } | null, length: number): number {
  return motion ? 1 - easeOut(progress(ageOf(shot, motion.at) + 1, length)) : 0;
}

function heightOf({ scene: { previousPieceRow, pieceRow, floor }, fraction }: Shot): number {
  return previousPieceRow + (pieceRow - previousPieceRow) * fraction - floor;
}

/** Where the piece will land: a faint light down its column, and its ghost. */
export function drawLane(shot: Shot, { piece, column }: Falling): void {
  if (!shot.ghost) return;
  const foot = stackHeight(shot.game.well, column);
  drawBeam(
    shot.surface,
    { columns: [column], from: heightOf(shot) + PIECE_LENGTH, to: foot },
    "#a0afff",
    0.13,
  );
  for (const place of PLACES) drawSprite(shot.surface, "ghost", jewelOf(piece, place), column, foot + place);
}

export function drawPiece(shot: Shot, { piece, column, rested }: Falling): void {
  const { surface, scene, game, reducedMotion } = shot;
  const sliding = stillToGo(shot, scene.slide, SLIDE) * (scene.slide?.by ?? 0);
  const turning = stillToGo(shot, scene.cycle, CYCLE);
  const scale = reducedMotion ? 1 : 1 - 0.5 * stillToGo(shot, { at: scene.enteredAt }, ENTER);
  const [x, y] = [column - sliding, heightOf(shot)];
  // It brightens as its time to lock runs out.
  const { lock } = game.rules.timings;
  const setting = lock === null ? 0 : progress(rested, lock);

  const glow = { scale: piece === MAGIC_PIECE ? 2.6 : 1.8, alpha: 0.32 + 0.5 * setting };
  for (const place of PLACES) drawSprite(surface, "glow", jewelOf(piece, place), x, y + place, glow);
  if (piece === MAGIC_PIECE && !reducedMotion) drawOrbit(shot, x, y);

  // Two jewels shift along, and the third swings round behind them from the far end.
  const way = scene.cycle?.up ? 1 : -1;
  const wrapped = way === 1 ? 0 : PIECE_LENGTH - 1;
  const swing = hump(turning);
  const wrappedRow = y + wrapped + way * (PIECE_LENGTH - 1) * turning;
  drawSprite(surface, "jewel", jewelOf(piece, wrapped), x + 0.6 * way * swing, wrappedRow, {
    scale: scale * (1 - 0.35 * swing),
  });
  const squash = reducedMotion ? 0 : 0.3 * Math.abs(sliding);
  for (const place of PLACES.filter((other) => other !== wrapped)) {
    drawSprite(surface, "jewel", jewelOf(piece, place), x, y + place - way * turning, { scale, squash });
  }
}

/** A spark of each colour winds round the magic piece. */
function drawOrbit(shot: Shot, x: number, y: number): void {
  for (let jewel = 1; jewel <= COLOURS; jewel++) {
    const turns = ageOf(shot, 0) / ORBIT + jewel / COLOURS;
    const rise = turns % 1;
    const across = 0.72 * Math.sin(4 * Math.PI * turns + jewel);
    drawSprite(shot.surface, "spark", jewel, x + across, y - 0.6 + 3.4 * rise, { scale: 0.9 * hump(rise) });
  }
}
