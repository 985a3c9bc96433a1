// A scene is a folder beside this file, named by its number. Nothing else lists them.

import { computed, effect, signal } from "@preact/signals";
import type { Language } from "../../formats/languages.ts";
import { type Chunk, createChunk } from "../browser/chunk.ts";
import { highContrast } from "../storage/appearance.ts";
import { settings } from "../storage/settings.ts";
import type { Picture, SceneMoment } from "./picture.ts";

/** From 1. */
export type SceneNumber = number;

/** Takes what `import.meta.glob` gives for one file of every scene, and keys it by the scene's number. */
function byScene<File>(files: Record<string, File>): Map<SceneNumber, File> {
  return new Map(
    Object.entries(files).map(([path, file]) => [Number(/(\d+)-[^/]*\/[^/]*$/.exec(path)?.[1]), file]),
  );
}

/** As `byScene`, for files that are fetched on demand. */
export function chunksByScene<Content>(
  files: Record<string, () => Promise<Content>>,
): Map<SceneNumber, Chunk<Content>> {
  return new Map([...byScene(files)].map(([scene, load]) => [scene, createChunk(load)]));
}

export const SCENE_NAMES = byScene(
  import.meta.glob<Record<Language, string>>("./*/name.json", { eager: true, import: "default" }),
);
export const SCENES = [...SCENE_NAMES.keys()].sort((one, other) => one - other);

const PICTURES = chunksByScene(import.meta.glob<Picture>("./*/picture.tsx", { import: "picture" }));

/** The scene that a link has asked for, and the one that the game on show is in. */
export const linkScene = signal<SceneNumber | null>(null);
export const gameScene = signal<SceneNumber | null>(null);

/** The scene that a link or the settings hold every game to, if any. */
export const fixedScene = computed(
  () => linkScene.value ?? SCENES.find((scene) => scene === settings.value.scene),
);

const wantedScene = computed(
  () =>
    fixedScene.value ?? gameScene.value ?? SCENES.find((scene) => scene === settings.value.lastScene) ?? 1,
);

/** The scene on show. It changes once the wanted one's picture is here, and stays if that cannot be fetched. */
export const currentScene = signal(wantedScene.peek());

/** Undefined in high contrast, which has no scenes, and if no picture could be fetched. */
export const currentPicture = computed(() =>
  highContrast.value ? undefined : PICTURES.get(currentScene.value)?.content.value,
);

/** What the scene is answering, and at which well. */
export const moment = signal<{ readonly kind: SceneMoment; readonly well: number } | null>(null);

/** True while a game is running. Nothing in a scene moves at any other time. */
export const isSceneLive = signal(false);

/** Fetches each scene as it comes to be wanted, and tells the styles. Resolves once the first has come or failed. */
export async function followScene(): Promise<void> {
  const { dataset, classList } = document.documentElement;
  const loadWanted = () => PICTURES.get(wantedScene.peek())?.load();
  wantedScene.subscribe(loadWanted);
  effect(() => {
    if (PICTURES.get(wantedScene.value)?.content.value) currentScene.value = wantedScene.value;
  });
  effect(() => {
    dataset.scene = String(currentScene.value);
    dataset.moment = String(moment.value?.kind ?? "");
    classList.toggle("scene-live", isSceneLive.value);
  });
  await loadWanted();
}
