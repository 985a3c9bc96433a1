import { itemAt } from "../engine/lists.ts";
import type { WellIndex } from "../engine/rules.ts";
import { copyState, gameAt, soloGame } from "../engine/state.ts";
import { type Playback, playNextTick, playUntil, type Recording, startPlayback } from "../formats/tape.ts";

/** In ticks: a seek never plays more than this. */
const CHECKPOINT_EVERY = 3600;

/** What one pass through a recording learns. Places are counts of its ticks. */
export interface ReplayIndex {
  readonly recording: Recording;
  /** The tick at which each piece entered the well that is followed. */
  readonly pieceStarts: readonly number[];
  /** The chains of two steps or more, each with the tick of the landing that set it off. */
  readonly chains: readonly { readonly at: number; readonly steps: number }[];
  readonly checkpoints: readonly Playback[];
}

function copy(playback: Playback): Playback {
  return { ...playback, ...copyState(playback) };
}

export function indexReplay(recording: Recording, followed: WellIndex): ReplayIndex {
  const pieceStarts: number[] = [];
  const chains: { at: number; steps: number }[] = [];
  const playback = startPlayback(recording);
  const checkpoints = [copy(playback)];
  const latest = playback.games.map(() => ({ at: 0, steps: 0 }));
  // In a party, the other wells' chains would crowd the timeline.
  const isMarked = (well: WellIndex) => well === followed || playback.games.length <= 2;
  while (playback.ticks < recording.ticks) {
    for (const [well, events] of playNextTick(playback, recording).entries()) {
      for (const event of events) {
        if (event.kind === "enter" && well === followed && gameAt(playback, well).phase.kind === "falling")
          pieceStarts.push(playback.ticks);
        if (event.kind === "lock") latest[well] = { at: playback.ticks, steps: 0 };
        if (event.kind !== "step") continue;
        itemAt(latest, well).steps = event.step;
        if (event.step === 2 && isMarked(well)) chains.push(itemAt(latest, well));
      }
    }
    if (playback.ticks % CHECKPOINT_EVERY === 0) checkpoints.push(copy(playback));
  }
  return { recording, pieceStarts, chains, checkpoints };
}

export function seek({ recording, checkpoints }: ReplayIndex, ticks: number): Playback {
  const checkpoint = checkpoints.findLast((known) => known.ticks <= ticks);
  const from = checkpoint ? copy(checkpoint) : startPlayback(recording);
  return playUntil(from, recording, (playback) => playback.ticks >= ticks);
}

export const JEWELS_A_SPLIT = 30;

/** The game's clock as each further split's worth of jewels was cleared. */
export function splitsOf(recording: Recording): number[] {
  const splits: number[] = [];
  const playback = startPlayback(recording);
  const game = soloGame(playback);
  while (playback.ticks < recording.ticks) {
    playNextTick(playback, recording);
    while (game.jewels >= JEWELS_A_SPLIT * (splits.length + 1)) splits.push(game.ticks);
  }
  return splits;
}
