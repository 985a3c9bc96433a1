import { WELLS } from "../engine/pair.ts";
import { copyState } from "../engine/state.ts";
import { type Playback, playNextTick, playUntil, type Recording, startPlayback } from "../formats/tape.ts";

/** In ticks: a seek never plays more than this. */
const CHECKPOINT_EVERY = 3600;

/** What one pass through a recording learns. Places are counts of its ticks. */
export interface ReplayIndex {
  readonly recording: Recording;
  readonly pieceStarts: readonly number[];
  /** The chains of two steps or more, each with the tick of the landing that set it off. */
  readonly chains: readonly { readonly at: number; readonly steps: number }[];
  readonly checkpoints: readonly Playback[];
}

function copy(playback: Playback): Playback {
  return { ...playback, ...copyState(playback) };
}

export function indexReplay(recording: Recording): ReplayIndex {
  const pieceStarts: number[] = [];
  const chains: { at: number; steps: number }[] = [];
  const playback = startPlayback(recording);
  const checkpoints = [copy(playback)];
  const latest = [
    { at: 0, steps: 0 },
    { at: 0, steps: 0 },
  ] satisfies [object, object];
  while (playback.ticks < recording.ticks) {
    const events = playNextTick(playback, recording);
    for (const wellIndex of WELLS) {
      for (const event of events[wellIndex]) {
        if (event.kind === "enter" && wellIndex === 0 && playback.game.phase.kind === "falling")
          pieceStarts.push(playback.ticks);
        if (event.kind === "lock") latest[wellIndex] = { at: playback.ticks, steps: 0 };
        if (event.kind === "step") latest[wellIndex].steps = event.step;
        if (event.kind === "step" && event.step === 2) chains.push(latest[wellIndex]);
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
