import { type Cell, dangerHeight, jewelAt, stackHeight } from "../../engine/well.ts";
import { hump, progress, scatter, spring } from "./easing.ts";
import { gemOf } from "./gems.ts";
import { ageOf, type Shot } from "./shot.ts";
import { drawSprite } from "./surface.ts";

const JOLT = 18;
const TURN_TO_STONE = 40;
const TWINKLE = 36;
const TWINKLES_AT_ONCE = 3;

/** A jolt squashes this many jewels. Any above them ride on top. */
const SQUASHED = 3;

export function drawStacks(shot: Shot): void {
  const { well, phase } = shot.game;
  for (let column = 0; column < well.width; column++) drawStack(shot, column);
  if (phase.kind === "over" && phase.ending === "toppedOut") drawStone(shot);
  if (phase.kind === "falling" && !shot.reducedMotion) drawTwinkles(shot);
}

function drawStack(shot: Shot, column: number): void {
  const { well, phase, rules } = shot.game;
  const burstingRows = phase.kind === "bursting" ? rowsIn(phase.cells, column) : [];
  const gapRows = phase.kind === "collapsing" ? rowsIn(phase.cells, column) : [];
  const ticksLeft = phase.kind === "collapsing" ? phase.ticksLeft - shot.fraction : 0;
  const fallen = (1 - ticksLeft / rules.timings.collapse) ** 2;
  const jolt = joltOf(shot, column);

  let gapsBelow = 0;
  for (let row = 0; row < stackHeight(well, column); row++) {
    if (burstingRows.includes(row)) continue;
    // The engine has already let the jewel fall; the picture shows it on its way.
    while (gapRows.includes(row + gapsBelow)) gapsBelow++;
    const stillToFall = Math.max(gapsBelow - fallen * gapRows.length, 0);
    const place = row - jolt.row;
    const squash = place >= 0 && place < SQUASHED ? jolt.squash : 0;
    const sunk = jolt.squash * Math.min(Math.max(place + 0.5, 0), SQUASHED);
    const x = column + trembleOf(shot, column, row);
    drawSprite(shot.surface, "jewel", jewelAt(well, column, row), x, row + stillToFall - sunk, { squash });
  }
}

function rowsIn(cells: readonly Cell[], column: number): number[] {
  return cells.filter((cell) => cell.column === column).map(({ row }) => row);
}

function joltOf(shot: Shot, column: number): { row: number; squash: number } {
  const { effects, now } = shot.scene;
  const jolt = effects.findLast(
    (effect) => effect.kind === "jolt" && effect.column === column && effect.at <= now,
  );
  if (jolt?.kind !== "jolt" || shot.reducedMotion) return { row: 0, squash: 0 };
  return { row: jolt.row, squash: jolt.weight * spring(progress(ageOf(shot, jolt.at), JOLT)) };
}

/** The jewels near the rim shiver. */
function trembleOf(shot: Shot, column: number, row: number): number {
  const { well } = shot.game;
  const { inDanger, endedAt } = shot.scene;
  if (!inDanger || endedAt !== null || shot.reducedMotion || well.floor + row + 1 < dangerHeight(well))
    return 0;
  return 0.03 * Math.sin(0.7 * ageOf(shot, 0) + 2 * row + column);
}

/** The jewels turn to stone from the floor up. Those above the rim, which ended the game, stay bright. */
function drawStone(shot: Shot): void {
  const { well } = shot.game;
  const tide = progress(ageOf(shot, shot.scene.endedAt ?? 0), TURN_TO_STONE) * (well.height - well.floor);
  for (let column = 0; column < well.width; column++) {
    for (let row = 0; row < Math.min(stackHeight(well, column), tide); row++) {
      drawSprite(shot.surface, "stone", jewelAt(well, column, row), column, row, { alpha: tide - row });
    }
  }
}

/** Now and then a jewel catches the light. */
function drawTwinkles(shot: Shot): void {
  const { well } = shot.game;
  for (let twinkle = 0; twinkle < TWINKLES_AT_ONCE; twinkle++) {
    const turns = ageOf(shot, 0) / TWINKLE + twinkle / TWINKLES_AT_ONCE;
    const seed = Math.floor(turns) * TWINKLES_AT_ONCE + twinkle;
    const column = Math.floor(scatter(seed) * well.width);
    const row = Math.floor(scatter(seed + 0.5) * well.height);
    if (row >= stackHeight(well, column)) continue;
    const jewel = jewelAt(well, column, row);
    const [x, y] = gemOf(jewel).cut.glint;
    drawSprite(shot.surface, "spark", jewel, column + x / 2, row - y / 2, { scale: 0.8 * hump(turns % 1) });
  }
}
