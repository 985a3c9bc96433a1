import { soloGame } from "../engine/state.ts";
import type { Recording } from "../formats/tape.ts";
import { playNextTick, startPlayback } from "../formats/tape.ts";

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
