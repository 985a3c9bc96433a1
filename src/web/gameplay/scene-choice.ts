// Which scene a game is in. `scenes` are the numbers of all that there are, in order.

import { type Game, levelOf } from "../../engine/game.ts";
import { itemAt } from "../../engine/lists.ts";
import { TICKS_PER_SECOND } from "../../engine/rules.ts";
import { isComputer } from "../../modes/seats.ts";
import { dateOfSeed, type Setup } from "../../modes/setup.ts";
import { MODES } from "../../modes/table.ts";
import type { SceneNumber } from "../scenes/scenes.ts";

/** An endless game travels on every so many levels, but keeps within one scene of the pace that the clock sets. */
const LEVELS_A_SCENE = 3;
/** At this pace six scenes last twenty minutes. */
const TICKS_A_SCENE = 200 * TICKS_PER_SECOND;
const DAY_MS = 86_400_000;

/** The first scene follows the last. `steps` may be negative. */
export function sceneAfter(scenes: readonly SceneNumber[], scene: SceneNumber, steps: number): SceneNumber {
  const index = (scenes.indexOf(scene) + steps) % scenes.length;
  return itemAt(scenes, index < 0 ? index + scenes.length : index);
}

/** The strongest opponent's home, or the day's scene in Daily. Null for a game that starts where the last one ended. */
export function homeScene(
  scenes: readonly SceneNumber[],
  { mode, seats, rules }: Setup,
  seed: number,
): SceneNumber | null {
  const rungs = seats.filter(isComputer).map(({ rung }) => rung);
  if (rules.versus && rungs.length > 0) return Math.max(...rungs);
  if (MODES[mode].seed !== "date") return null;
  // A link may give Daily a seed that is no date.
  const day = Math.floor(Date.parse(dateOfSeed(seed)) / DAY_MS) || 0;
  return sceneAfter(scenes, itemAt(scenes, 0), day);
}

/** How many times a game has travelled on. Only the clock, never a level, takes it back to its first scene. */
export function scenesTravelled(scenes: readonly SceneNumber[], game: Game): number {
  const { goal, rules, ticks } = game;
  if (goal !== null || rules.versus || rules.timeLimit !== null || rules.pieceLimit !== null) return 0;
  const byClock = Math.floor(ticks / TICKS_A_SCENE);
  const isAhead = (levelOf(game) - rules.startLevel) / LEVELS_A_SCENE >= byClock + 1;
  return byClock + Number(isAhead && (byClock + 1) % scenes.length > 0);
}
