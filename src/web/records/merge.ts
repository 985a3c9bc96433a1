import { type Replay, storedReplay } from "../../replay/replay.ts";
import type { Change } from "./database.ts";
import type { Summary } from "./summary.ts";
import { prunable } from "./tables.ts";

export interface KeptGame {
  readonly summary: Summary;
  readonly replay: Replay | null;
}

/** What it takes to bring another history's games into this one. Done twice, the second time is nothing. */
export function changesToMerge(own: readonly Summary[], incoming: readonly KeptGame[]): Change[] {
  const before = new Map(own.map((game) => [game.id, game]));
  const merged = new Map(before);
  const replays = new Map<string, Replay | null>();
  for (const { summary, replay } of incoming) {
    const known = merged.get(summary.id);
    // A finished game is never written over.
    const isLater = !known || (known.ending === null && summary.savedAt > known.savedAt);
    const bringsReplay = replay !== null && known?.hasReplay === false && known.savedAt === summary.savedAt;
    if (!isLater && !bringsReplay) continue;
    merged.set(summary.id, { ...summary, hasReplay: replay !== null });
    replays.set(summary.id, replay);
  }
  for (const game of prunable([...merged.values()])) merged.set(game.id, { ...game, hasReplay: false });

  return [...merged].flatMap(([id, summary]): Change[] => {
    const known = before.get(id);
    if (known?.savedAt === summary.savedAt && known.hasReplay === summary.hasReplay) return [];
    const replay = replays.get(id);
    return [replay ? { id, summary, replay: storedReplay(replay) } : { id, summary }];
  });
}
