// The server's copy of a match. It plays each tick once both players' inputs have come, and its result is the result.

import type { Input } from "../engine/game.ts";
import { hashState } from "../engine/hash.ts";
import { eachWell } from "../engine/pair.ts";
import type { Pair, Rules, WellIndex } from "../engine/rules.ts";
import type { GameState } from "../engine/state.ts";
import { createState, endingOf, tickState } from "../engine/state.ts";
import type { Playback, Recorder } from "../formats/tape.ts";
import { createCursor, createRecorder, playUntil, readTick, record, startPlayback } from "../formats/tape.ts";
import type { InputLimiter } from "./input-rate.ts";
import { createInputLimiter } from "./input-rate.ts";
import type { Ticks } from "./tick-codec.ts";
import { encodeTicks } from "./tick-codec.ts";

export interface Referee {
  readonly state: GameState;
  readonly recorder: Recorder;
  /** Each seat's ticks that are waiting for the other's. */
  readonly ahead: Pair<(readonly Input[])[]>;
  readonly limiters: Pair<InputLimiter>;
  /** For each seat, the match as it was at the last hash that it sent. */
  readonly audits: Pair<Playback>;
}

export function createReferee(rules: Rules, seed: number): Referee {
  const recorder = createRecorder(rules, seed);
  return {
    state: createState(rules, seed),
    recorder,
    ahead: [[], []],
    limiters: eachWell(createInputLimiter),
    audits: eachWell(() => startPlayback(recorder)),
  };
}

export function ticksFrom({ recorder, ahead }: Referee, seat: WellIndex): number {
  return recorder.ticks + ahead[seat].length;
}

/** Takes a seat's next ticks. Returns false, and plays none of them, if they are faster than the limits. */
export function takeTicksFrom(referee: Referee, seat: WellIndex, ticks: Ticks): boolean {
  const { state, recorder, ahead, limiters } = referee;
  const first = ticksFrom(referee, seat);
  if (ticks.some((inputs, index) => limiters[seat](first + index, inputs).length < inputs.length))
    return false;
  ahead[seat].push(...ticks);
  while (ahead[0].length > 0 && ahead[1].length > 0 && endingOf(state) === null) {
    const inputs = eachWell((well) => ahead[well].shift() ?? []);
    record(recorder, ...inputs);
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
  const audit = playUntil(audits[seat], recorder, ({ ticks }) => ticks >= tick);
  return audit.ticks !== tick || hashState(audit) === hash;
}

/** Every tick that each seat has sent, as text. */
export function inputsSoFar({ recorder, ahead }: Referee): Pair<string> {
  const cursor = createCursor();
  const played = Array.from({ length: recorder.ticks }, () => readTick(cursor, recorder));
  return eachWell((well) => encodeTicks([...played.map((inputs) => inputs[well]), ...ahead[well]]));
}
