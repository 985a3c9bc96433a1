// Shows a game's scene, and has it answer the play. None of it touches the game.

import { effect } from "@preact/signals";
import { isParty } from "../../modes/seats.ts";
import { currentTick } from "../../runner/runner.ts";
import { type Dispose, disposeAll } from "../browser/events.ts";
import type { Cue } from "../render/cues.ts";
import { BIG_CHAINS, type SceneMoment } from "../scenes/picture.ts";
import { fixedScene, gameScene, isSceneLive, moment, SCENES } from "../scenes/scenes.ts";
import { changeSettings, settings } from "../storage/settings.ts";
import type { GameView } from "./game-view.ts";
import { homeScene, sceneAfter, scenesTravelled } from "./scene-choice.ts";
import { gameOf } from "./well-view.ts";

/** How long the scene's answer stays, in ticks. */
const MOMENT_TICKS = 180;

function momentOf(cue: Cue): SceneMoment | undefined {
  if (cue.kind === "emptied") return "emptied";
  return cue.kind === "step" ? BIG_CHAINS.find((steps) => steps === cue.step) : undefined;
}

/** Shows a game's scene for as long as the game is on show. The title follows a game that is played, not watched. */
export function showSceneOf(view: GameView, isPlayed: boolean): Dispose {
  const { setup, runner, own, wells, status } = view;
  const travelled = () => scenesTravelled(SCENES, gameOf(own));
  const first =
    homeScene(SCENES, setup, runner.recorder.seed) ??
    sceneAfter(SCENES, settings.peek().lastScene, -travelled());
  // In a party only a person's chains are answered, or the scene would never rest.
  const answered = wells.filter(
    (well) => well === own || !isParty(setup) || setup.seats[well.index]?.kind === "person",
  );
  let momentEndsAt = 0;

  function showScene(): void {
    const scene = sceneAfter(SCENES, first, travelled());
    if (scene === gameScene.peek()) return;
    gameScene.value = scene;
    const isNew = fixedScene.peek() === undefined && scene !== settings.peek().lastScene;
    if (isPlayed && isNew) changeSettings({ lastScene: scene });
  }

  function onFrame(): void {
    // Drawing a new scene costs a few frames, so it waits until no piece is falling.
    if (gameOf(own).phase.kind !== "falling") showScene();
    const ticksLeft = momentEndsAt - currentTick(runner);
    if (view.ending.peek() === null && (ticksLeft <= 0 || ticksLeft > MOMENT_TICKS)) moment.value = null;
  }

  showScene();
  return disposeAll(
    view.frames.on(onFrame),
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
