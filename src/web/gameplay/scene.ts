// Which scene a game is played in, and when that scene answers the play. None of it touches the game.

import { effect } from "@preact/signals";
import type { Game } from "../../engine/game.ts";
import { levelOf } from "../../engine/game.ts";
import { itemAt } from "../../engine/lists.ts";
import { TICKS_PER_SECOND } from "../../engine/rules.ts";
import { isComputer, isParty } from "../../modes/seats.ts";
import type { Setup } from "../../modes/setup.ts";
import { dateOfSeed } from "../../modes/setup.ts";
import { MODES } from "../../modes/table.ts";
import { currentTick } from "../../runner/runner.ts";
import type { Dispose } from "../browser/events.ts";
import { disposeAll } from "../browser/events.ts";
import type { Cue } from "../render/cues.ts";
import type { SceneMoment } from "../scenes/picture.ts";
import { BIG_CHAINS } from "../scenes/picture.ts";
import type { SceneNumber } from "../scenes/scenes.ts";
import { fixedScene, gameScene, isSceneLive, moment, SCENES } from "../scenes/scenes.ts";
import { changeSettings, settings } from "../storage/settings.ts";
import type { GameView } from "./game-view.ts";
import { gameOf } from "./well-view.ts";

/** An endless game travels on every so many levels, but keeps within one scene of the pace that the clock sets. */
const LEVELS_A_SCENE = 3;
/** At this pace six scenes last twenty minutes. */
const TICKS_A_SCENE = 200 * TICKS_PER_SECOND;
/** How long the scene's answer stays, in ticks. */
const MOMENT_TICKS = 180;
const DAY_MS = 86_400_000;

function sceneAfter(scene: SceneNumber, steps: number): SceneNumber {
  const index = (SCENES.indexOf(scene) + steps) % SCENES.length;
  return itemAt(SCENES, index < 0 ? index + SCENES.length : index);
}

/** The strongest opponent's home, or the day's scene in Daily. Null for a game that starts where the last one ended. */
export function homeScene({ mode, seats, rules }: Setup, seed: number): SceneNumber | null {
  const rungs = seats.filter(isComputer).map(({ rung }) => rung);
  if (rules.versus && rungs.length > 0) return Math.max(...rungs);
  if (MODES[mode].seed !== "date") return null;
  return sceneAfter(itemAt(SCENES, 0), Math.floor(Date.parse(dateOfSeed(seed)) / DAY_MS) || 0);
}

/** How many times a game has travelled on. None comes round to its first scene again before the clock's pace does. */
export function scenesTravelled(game: Game, scenes = SCENES.length): number {
  const { goal, rules, ticks } = game;
  if (goal !== null || rules.versus || rules.timeLimit !== null || rules.pieceLimit !== null) return 0;
  const byClock = Math.floor(ticks / TICKS_A_SCENE);
  const isAhead = (levelOf(game) - rules.startLevel) / LEVELS_A_SCENE >= byClock + 1;
  return byClock + Number(isAhead && (byClock + 1) % scenes > 0);
}

function momentOf(cue: Cue): SceneMoment | undefined {
  if (cue.kind === "emptied") return "emptied";
  return cue.kind === "step" ? BIG_CHAINS.find((steps) => steps === cue.step) : undefined;
}

/** Shows a game's scene for as long as the game is on show. The title follows a game that is played, not watched. */
export function showSceneOf(view: GameView, isPlayed: boolean): Dispose {
  const { setup, runner, own, wells, status } = view;
  const travelled = () => scenesTravelled(gameOf(own));
  const first = homeScene(setup, runner.recorder.seed) ?? sceneAfter(settings.peek().lastScene, -travelled());
  // In a party only a person's chains are answered, or the scene would never rest.
  const answered = wells.filter(
    (well) => well === own || !isParty(setup) || setup.seats[well.index]?.kind === "person",
  );
  let momentEndsAt = 0;

  function follow(): void {
    const scene = sceneAfter(first, travelled());
    gameScene.value = scene;
    const isNew = isPlayed && fixedScene.peek() === undefined && scene !== settings.peek().lastScene;
    if (isNew) changeSettings({ lastScene: scene });
    const ticksLeft = momentEndsAt - currentTick(runner);
    if (view.ending.peek() === null && (ticksLeft <= 0 || ticksLeft > MOMENT_TICKS)) moment.value = null;
  }

  follow();
  return disposeAll(
    view.frames.on(follow),
    ...answered.map(({ cues, index }) =>
      cues.on((cue) => {
        const kind = momentOf(cue);
        if (kind === undefined) return;
        moment.value = { kind, well: index };
        momentEndsAt = currentTick(runner) + MOMENT_TICKS;
      }),
    ),
    effect(() => {
      isSceneLive.value = status.value === "running";
      if (status.value === "paused") moment.value = null;
    }),
    () => {
      isSceneLive.value = false;
      moment.value = null;
      gameScene.value = null;
    },
  );
}
