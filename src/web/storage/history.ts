// Every game's summary is held in memory, and written through to the database. Replays are fetched one at a time.

import { signal } from "@preact/signals";
import * as v from "valibot";
import { type Replay, readStoredReplay, storedReplay } from "../../formats/replay.ts";
import { Summary } from "../../formats/summary.ts";
import { createEmitter } from "../browser/emitter.ts";
import { type Change, readReplay, readSummaries, write } from "./database.ts";
import { abandoned, prunable } from "./tables.ts";

const games = new Map<string, Summary>();
/** The same map, in a new wrapper after each change, so that a change costs no copy. */
const latest = signal({ games });

/** Replays that the database does not have, which still serve for this visit. */
const unsaved = new Map<string, object>();

let otherTabs: BroadcastChannel | undefined;

/** Gives the id of each game that another tab saves. */
export const savedByOtherTab = createEmitter<string>();
export const historyIsOpen = signal(false);
/** True while games cannot be saved. */
export const historyFailed = signal(false);
/** How many stored games could not be read. They are left where they are. */
export const damagedGames = signal(0);

/** Whatever reads this follows the history as it changes. */
export function allGames(): Summary[] {
  return [...latest.value.games.values()];
}

export function gameById(id: string): Summary | undefined {
  return games.get(id);
}

function remember(list: readonly Change[]): void {
  for (const { id, summary } of list) {
    if (summary) games.set(id, summary);
    else games.delete(id);
  }
  latest.value = { games };
}

export async function openHistory(): Promise<void> {
  otherTabs = new BroadcastChannel("columnas.history");
  otherTabs.addEventListener("message", ({ data }: MessageEvent<Change[]>) => {
    remember(data);
    for (const { id } of data) savedByOtherTab.emit(id);
  });
  const stored: unknown[] = await readSummaries().catch(() => {
    historyFailed.value = true;
    return [];
  });
  const valid = stored
    .map((summary) => v.safeParse(Summary, summary))
    .flatMap(({ success, output }) => (success ? [output] : []));
  damagedGames.value = stored.length - valid.length;
  remember(valid.filter(({ id }) => !games.has(id)).map((summary) => ({ id: summary.id, summary })));
  historyIsOpen.value = true;
}

async function store(list: readonly Change[]): Promise<void> {
  await write(list);
  otherTabs?.postMessage(list.map(({ id, summary }) => ({ id, summary })));
}

/** Changes the history only if the database takes all of it. */
export async function commit(list: readonly Change[]): Promise<void> {
  await store(list);
  remember(list);
}

/** Changes the history at once, and for this visit at least. */
async function change(list: readonly Change[]): Promise<void> {
  remember(list);
  for (const { id, replay } of list) {
    if (replay) unsaved.set(id, replay);
    else unsaved.delete(id);
  }
  try {
    await store(list);
    for (const { id, replay } of list) if (unsaved.get(id) === replay) unsaved.delete(id);
    if (unsaved.size === 0) historyFailed.value = false;
  } catch {
    historyFailed.value = true;
  }
}

export function saveGame(summary: Summary, replay: Replay): void {
  change([{ id: summary.id, summary, replay: storedReplay(replay) }]);
}

export function pruneHistory(): void {
  const all = [...games.values()];
  const changes = [
    ...prunable(all).map((game) => ({ id: game.id, summary: { ...game, hasReplay: false } })),
    ...abandoned(all, Date.now()).map(({ id }) => ({ id })),
  ];
  if (changes.length > 0) change(changes);
}

/** Throws a `FileError` if it is gone or damaged. */
export async function loadReplay(id: string): Promise<Replay> {
  return readStoredReplay(unsaved.get(id) ?? (await readReplay(id).catch(() => undefined)));
}
