import type { Falling } from "../../engine/falling.ts";
import { COLOURS } from "../../engine/jewel.ts";
import { itemAt } from "../../engine/lists.ts";
import { jewelOf, MAGIC_PIECE, PIECE_LENGTH } from "../../engine/piece.ts";
import { stackHeight } from "../../engine/well.ts";
import type { SeatIndex } from "../../modes/seats.ts";
import { drawBeam } from "./draw-light.ts";
import { easeOut, hump, progress } from "./easing.ts";
import { drawLabel } from "./labels.ts";
import { ageOf, type RenderContext } from "./render-context.ts";
import { centreX, centreY, drawSprite, type Surface } from "./surface.ts";

/** The colours of the players at one screen. The first two differ in lightness too, for colour-blind players. */
export const PLAYER_COLOURS = ["#ffd873", "#5fd4ff", "#ff8fb8", "#8ef0a4", "#c9a7ff"] as const;

const ENTER = 7;
const SLIDE = 4;
const CYCLE = 7;
const ORBIT = 70;

const PLACES = Array.from({ length: PIECE_LENGTH }, (_, place) => place);

/** How much of a motion is left, from 1 to 0. It runs a tick ahead, so the first frame after a press shows it. */
function stillToGo(render: RenderContext, motion: { readonly at: number } | null, length: number): number {
  return motion ? 1 - easeOut(progress(ageOf(render, motion.at) + 1, length)) : 0;
}

function heightOf({ animation: { previousPieceRow, pieceRow, floor }, fraction }: RenderContext): number {
  return previousPieceRow + (pieceRow - previousPieceRow) * fraction - floor;
}

/** Where the piece will land: a faint light down its column, and its ghost. */
export function drawLane(render: RenderContext, { piece, column }: Falling): void {
  if (!render.ghost) return;
  const foot = stackHeight(render.game.well, column);
  drawBeam(
    render.surface,
    { columns: [column], from: heightOf(render) + PIECE_LENGTH, to: foot },
    "#a0afff",
    0.13,
  );
  for (const place of PLACES)
    drawSprite(render.surface, "ghost", jewelOf(piece, place), column, foot + place);
}

export function drawPiece(render: RenderContext, { piece, column, rested }: Falling): void {
  const { surface, animation, game, reducedMotion } = render;
  const sliding = stillToGo(render, animation.slide, SLIDE) * (animation.slide?.by ?? 0);
  const turning = stillToGo(render, animation.cycle, CYCLE);
  const scale = reducedMotion ? 1 : 1 - 0.5 * stillToGo(render, { at: animation.enteredAt }, ENTER);
  const [x, y] = [column - sliding, heightOf(render)];
  // A resting piece brightens as its time to lock runs out.
  const { lock } = game.rules.timings;
  const setting = lock === null ? 0 : progress(rested, lock);

  const glow = { scale: piece === MAGIC_PIECE ? 2.6 : 1.8, alpha: 0.32 + 0.5 * setting };
  for (const place of PLACES) drawSprite(surface, "glow", jewelOf(piece, place), x, y + place, glow);
  if (piece === MAGIC_PIECE && !reducedMotion) drawOrbit(render, x, y);

  if (render.owner !== null) drawOwner(surface, render.owner, x, y);

  // Two jewels shift along, and the third swings round behind them from the far end.
  const way = animation.cycle?.up ? 1 : -1;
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
function drawOrbit(render: RenderContext, x: number, y: number): void {
  for (let jewel = 1; jewel <= COLOURS; jewel++) {
    const turns = ageOf(render, 0) / ORBIT + jewel / COLOURS;
    const rise = turns % 1;
    const across = 0.72 * Math.sin(4 * Math.PI * turns + jewel);
    drawSprite(render.surface, "spark", jewel, x + across, y - 0.6 + 3.4 * rise, { scale: 0.9 * hump(rise) });
  }
}

/** An outline in the player's colour, with their number beside it. */
function drawOwner(surface: Surface, seat: SeatIndex, x: number, y: number): void {
  const { context, cell, width } = surface;
  const colour = itemAt(PLAYER_COLOURS, seat);
  context.beginPath();
  context.roundRect(
    x * cell,
    centreY(surface, y + PIECE_LENGTH - 0.5),
    cell,
    PIECE_LENGTH * cell,
    0.25 * cell,
  );
  context.lineWidth = 0.09 * cell;
  context.strokeStyle = colour;
  context.stroke();
  const beside = x > width - 1.5 ? x - 0.85 : x + 0.85;
  const placing = { x: centreX(surface, beside), y: centreY(surface, y + 1), size: 0.75, alpha: 1 };
  drawLabel(surface, { text: String(seat + 1), colour }, placing);
}
