// Every game's summary is held in memory, and written through to the database. Replays are fetched one at a time.
import { signal } from "@preact/signals";
import * as v from "valibot";
import { type Replay, readStoredReplay, storedReplay } from "../../replay/replay.ts";
import type { Undo } from "../listen.ts";
import { type Change, readReplay, readSummaries, write } from "./database.ts";
import { earlierBests } from "./earlier-bests.ts";
import { Summary } from "./summary.ts";
import { abandoned, prunable } from "./tables.ts";

const games = new Map<string, Summary>();
/** The same map, in a new wrapper after each change, so that a change costs no copy. */
const latest = signal({ games });

/** Replays that the database does not have, which still serve for this visit. */
const unsaved = new Map<string, object>();

let otherTabs: BroadcastChannel | undefined;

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
  otherTabs.addEventListener("message", ({ data }) => remember(data));
  const stored: unknown[] = await readSummaries().catch(() => {
    historyFailed.value = true;
    return earlierBests();
  });
  const whole = stored
    .map((summary) => v.safeParse(Summary, summary))
    .flatMap(({ success, output }) => (success ? [output] : []));
  damagedGames.value = stored.length - whole.length;
  remember(whole.filter(({ id }) => !games.has(id)).map((summary) => ({ id: summary.id, summary })));
  historyIsOpen.value = true;
}

/** Tells of each game that another tab saves. */
export function followOtherTabs(follow: (id: string) => void): Undo {
  const onMessage = ({ data }: MessageEvent<Change[]>) => {
    for (const { id } of data) follow(id);
  };
  otherTabs?.addEventListener("message", onMessage);
  return () => otherTabs?.removeEventListener("message", onMessage);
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

export function forgetGame(id: string): void {
  change([{ id }]);
}

export function pruneHistory(): void {
  const all = [...games.values()];
  const changes = [
    ...prunable(all).map((game) => ({ id: game.id, summary: { ...game, hasReplay: false } })),
    ...abandoned(all, Date.now()).map(({ id }) => ({ id })),
  ];
  if (changes.length > 0) change(changes);
}

/** Throws a `FileFault` if it is gone or damaged. */
export async function replayOf(id: string): Promise<Replay> {
  return readStoredReplay(unsaved.get(id) ?? (await readReplay(id).catch(() => undefined)));
}
