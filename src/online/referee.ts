// The server's copy of a match. It plays each tick once every player's inputs have come, and its result is the result.

import type { Input } from "../engine/game.ts";
import { hashState } from "../engine/hash.ts";
import { itemAt, listOf } from "../engine/lists.ts";
import { type GameSpec, type WellIndex, wellCount } from "../engine/rules.ts";
import { createState, type GameState, hasEnded, tickState } from "../engine/state.ts";
import type { Playback, Recorder } from "../formats/tape.ts";
import { createCursor, createRecorder, playUntil, readTick, record, startPlayback } from "../formats/tape.ts";
import { createInputLimiter, type InputLimiter } from "./input-rate.ts";
import { encodeTicks, type Ticks } from "./tick-codec.ts";

export interface Referee {
  readonly state: GameState;
  readonly recorder: Recorder;
  /** Each seat's ticks that are waiting for the others'. */
  readonly ahead: readonly (readonly Input[])[][];
  readonly limiters: readonly InputLimiter[];
  /** For each seat, the match as it was at the last hash that it sent. */
  readonly audits: readonly Playback[];
}

export function createReferee(spec: GameSpec, seed: number): Referee {
  const recorder = createRecorder(spec, seed);
  const wells = wellCount(spec.rules);
  return {
    state: createState(spec, seed),
    recorder,
    ahead: listOf(wells, () => []),
    limiters: listOf(wells, createInputLimiter),
    audits: listOf(wells, () => startPlayback(recorder)),
  };
}

export function ticksFrom({ recorder, ahead }: Referee, seat: WellIndex): number {
  return recorder.ticks + itemAt(ahead, seat).length;
}

/** Takes a seat's next ticks. Returns false, and plays none of them, if they are faster than the limits. */
export function takeTicksFrom(referee: Referee, seat: WellIndex, ticks: Ticks): boolean {
  const { state, recorder, ahead, limiters } = referee;
  const first = ticksFrom(referee, seat);
  if (ticks.some((inputs, index) => itemAt(limiters, seat)(first + index, inputs).length < inputs.length))
    return false;
  itemAt(ahead, seat).push(...ticks);
  while (ahead.every(({ length }) => length > 0) && !hasEnded(state)) {
    const inputs = ahead.map((waiting) => waiting.shift());
    record(recorder, inputs);
    tickState(state, inputs);
  }
  return true;
}

/** False only if the match had another hash at this tick. Ticks must come in order; any other is passed over. */
export function agreesWith(
  { audits, recorder }: Referee,
  seat: WellIndex,
  tick: number,
  hash: number,
): boolean {
  const audit = playUntil(itemAt(audits, seat), recorder, ({ ticks }) => ticks >= tick);
  return audit.ticks !== tick || hashState(audit) === hash;
}

/** Every tick that each seat has sent, as text. */
export function inputsSoFar({ recorder, ahead }: Referee): readonly string[] {
  const cursor = createCursor();
  const played = Array.from({ length: recorder.ticks }, () => readTick(cursor, recorder));
  return ahead.map((waiting, well) =>
    encodeTicks([...played.map((inputs) => inputs[well] ?? []), ...waiting]),
  );
}
