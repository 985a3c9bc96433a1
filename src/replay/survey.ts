import { copyGame } from "../engine/game.ts";
import { type Playback, playNextTick, playOn, type Recording, startPlayback } from "../engine/tape.ts";

/** In ticks: a seek never plays more than this. */
const CHECKPOINT_EVERY = 3600;

/** What one pass through a recording learns. Places are counts of its ticks. */
export interface Survey {
  readonly recording: Recording;
  readonly pieceStarts: readonly number[];
  /** Those of two steps or more, at the landing that set each off. */
  readonly chains: readonly { readonly at: number; readonly steps: number }[];
  readonly checkpoints: readonly Playback[];
}

function copy(playback: Playback): Playback {
  return { ...playback, game: copyGame(playback.game) };
}

export function surveyOf(recording: Recording): Survey {
  const pieceStarts: number[] = [];
  const chains: { at: number; steps: number }[] = [];
  const playback = startPlayback(recording);
  const checkpoints = [copy(playback)];
  let landedAt = 0;
  while (playback.ticks < recording.ticks) {
    for (const event of playNextTick(playback, recording)) {
      if (event.kind === "enter") pieceStarts.push(playback.ticks);
      if (event.kind === "lock") landedAt = playback.ticks;
      if (event.kind === "step" && event.step > 2) chains.pop();
      if (event.kind === "step" && event.step > 1) chains.push({ at: landedAt, steps: event.step });
    }
    if (playback.ticks % CHECKPOINT_EVERY === 0) checkpoints.push(copy(playback));
  }
  return { recording, pieceStarts, chains, checkpoints };
}

export function seek({ recording, checkpoints }: Survey, ticks: number): Playback {
  const checkpoint = checkpoints.findLast((known) => known.ticks <= ticks);
  const from = checkpoint ? copy(checkpoint) : startPlayback(recording);
  return playOn(from, recording, (playback) => playback.ticks >= ticks);
}
