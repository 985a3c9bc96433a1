// Steps the engine with each seat's inputs. It has no clock: whoever owns it calls `stepRunner` once for each tick.

import type { Input } from "../engine/game.ts";
import type { InputsByWell } from "../engine/match.ts";
import type { WellIndex } from "../engine/rules.ts";
import { copyState, createState, type GameState, gameAt, hasEnded, tickState } from "../engine/state.ts";
import {
  createRecorder,
  type Playback,
  type Recorder,
  type Recording,
  readTick,
  record,
  recorderAt,
} from "../formats/tape.ts";
import { type Seat, type SeatIndex, seatsInWell, seatWithTurn } from "../modes/seats.ts";
import type { Setup } from "../modes/setup.ts";
import { isSameEvent, needsConfirming, playTick, type RunnerEvent } from "./events.ts";
import type { Source } from "./source.ts";

/**
 * The runner waits rather than predict more ticks than this, which bounds the work of a rollback. It is shorter than
 * the gap between rounds, so a new round never starts on a guess.
 */
export const MAX_PREDICTION = 120;

/** A tick that has been played and is not confirmed yet. */
interface PendingTick {
  /** By seat. Null where they have not arrived. */
  readonly inputs: (readonly Input[] | null)[];
  readonly played: InputsByWell;
  readonly events: readonly RunnerEvent[];
}

interface RunnerSeat {
  readonly index: SeatIndex;
  readonly well: WellIndex;
  /** Every seat that plays in its well. */
  readonly sharing: readonly SeatIndex[];
  readonly source: Source;
}

export interface Runner {
  readonly seats: readonly RunnerSeat[];
  /** The latest state, which may rest on guesses. A rollback or a seek replaces it, so never keep it. */
  state: GameState;
  /** The state at the end of the recording. It is kept only while `state` rests on a guess. */
  snapshot: GameState | null;
  /** The confirmed inputs. */
  recorder: Recorder;
  /** Oldest first. With local sources only, it is empty between steps. */
  pending: PendingTick[];
  /** Events that went out as predicted and were then rolled back. One that happens again does not go out twice. */
  withdrawn: RunnerEvent[];
}

export interface StepEvents {
  /** For the picture and the sound. */
  readonly predicted: readonly RunnerEvent[];
  /** For saving, ranking and results. They are exactly those of straight play. */
  readonly confirmed: readonly RunnerEvent[];
}

export type SourceFor = (seat: Seat, index: SeatIndex) => Source;

export function createRunner(
  setup: Pick<Setup, "rules" | "goal" | "seats">,
  seed: number,
  sourceFor: SourceFor,
): Runner {
  const seats = setup.seats.map((seat, index) => ({
    index,
    well: seat.well,
    sharing: seatsInWell(setup, seat.well),
    source: sourceFor(seat, index),
  }));
  const recorder = createRecorder(setup, seed);
  return { seats, state: createState(setup, seed), snapshot: null, recorder, pending: [], withdrawn: [] };
}

/** How many ticks have been played, the predicted ones included. */
export function currentTick({ recorder, pending }: Runner): number {
  return recorder.ticks + pending.length;
}

/** The state at the end of the recording. */
export function confirmedState({ snapshot, state }: Runner): GameState {
  return snapshot ?? state;
}

/** False once the game has ended, and while the runner waits for a source. */
function canAdvance(runner: Runner): boolean {
  return (
    !hasEnded(confirmedState(runner)) &&
    runner.pending.length < MAX_PREDICTION &&
    runner.seats.every(({ source }) => source.isReady?.(currentTick(runner)) ?? true)
  );
}

/** Takes in any late inputs, plays one more tick if it can, and confirms every tick whose inputs are all known. */
export function stepRunner(runner: Runner): StepEvents {
  const fresh: RunnerEvent[] = [];
  for (const inputs of takeLateInputs(runner)) fresh.push(...play(runner, inputs));
  if (canAdvance(runner)) {
    const tick = currentTick(runner);
    const inputs = runner.seats.map((seat) => read(seat, tick, runner.state));
    fresh.push(...play(runner, inputs));
  }
  const confirmed = confirm(runner);
  const predicted = [
    ...confirmed.filter((event) => needsConfirming(event) || fresh.includes(event)),
    ...fresh.filter(
      (event) => !needsConfirming(event) && runner.pending.some(({ events }) => events.includes(event)),
    ),
  ];
  return { predicted, confirmed };
}

function hasTurn({ index, well, sharing }: RunnerSeat, state: GameState): boolean {
  return seatWithTurn(sharing, gameAt(state, well).pieces) === index;
}

function read(seat: RunnerSeat, tick: number, state: GameState): readonly Input[] | null {
  return seat.source.read({ tick, state, well: seat.well, hasTurn: hasTurn(seat, state) });
}

/** Rolls back to the first tick that was guessed wrong, if any. Gives the inputs of the ticks to be played again. */
function takeLateInputs(runner: Runner): PendingTick["inputs"][] {
  const { seats, pending, recorder, snapshot } = runner;
  if (snapshot === null) return [];
  let firstWrong: number | undefined;
  for (const [index, { inputs }] of pending.entries()) {
    for (const [seatIndex, seat] of seats.entries()) {
      if (inputs[seatIndex] !== null) continue;
      const late = read(seat, recorder.ticks + index, snapshot);
      inputs[seatIndex] = late;
      if (late?.length) firstWrong ??= index;
    }
    // No later tick can be confirmed before this one, so there is no need to ask for those yet.
    if (inputs.includes(null)) break;
  }
  if (firstWrong === undefined) return [];
  const undone = pending.splice(firstWrong);
  runner.state = copyState(snapshot);
  for (const { played } of pending) tickState(runner.state, played);
  runner.withdrawn.push(...undone.flatMap(({ events }) => events));
  return undone.map(({ inputs }) => inputs);
}

/** Plays the next tick. Gives those of its events that have not gone out before. */
function play(runner: Runner, inputs: PendingTick["inputs"]): RunnerEvent[] {
  const { state, seats, withdrawn } = runner;
  if (inputs.includes(null)) runner.snapshot ??= copyState(state);
  const played: (readonly Input[])[] = [];
  for (const seat of seats) if (hasTurn(seat, state)) played[seat.well] = inputs[seat.index] ?? [];
  const events = playTick(state, currentTick(runner), played);
  runner.pending.push({ inputs, played, events });
  return events.filter((event) => {
    const earlier = withdrawn.findIndex((other) => isSameEvent(event, other));
    if (earlier >= 0) withdrawn.splice(earlier, 1);
    return earlier < 0;
  });
}

function confirm(runner: Runner): RunnerEvent[] {
  const confirmed: RunnerEvent[] = [];
  for (let [next] = runner.pending; next && !next.inputs.includes(null); [next] = runner.pending) {
    runner.pending.shift();
    record(runner.recorder, next.played);
    if (runner.snapshot) tickState(runner.snapshot, next.played);
    confirmed.push(...next.events);
    // Nothing that was withdrawn from a round can happen in the next.
    if (next.events.some(({ kind }) => kind === "roundEnd")) runner.withdrawn = [];
    // Ticks that were predicted past the end are no part of the game.
    if (next.events.at(-1)?.kind === "finish") runner.pending = [];
  }
  if (runner.pending.length === 0) runner.snapshot = null;
  // An event that is two pieces old can no longer happen again.
  const state = confirmedState(runner);
  runner.withdrawn = runner.withdrawn.filter(({ well, pieces }) => pieces + 1 >= gameAt(state, well).pieces);
  return confirmed;
}

/**
 * Jumps to a place in a recording, and plays on from there to the tick `to`. The runner's own recording becomes that
 * one, cut there. `onTick` gets the events of each tick on the way, so that a picture can catch up.
 */
export function seekRunner(
  runner: Runner,
  recording: Recording,
  from: Playback,
  to = from.ticks,
  onTick?: (events: readonly RunnerEvent[]) => void,
): RunnerEvent[] {
  Object.assign(runner, {
    state: from,
    snapshot: null,
    pending: [],
    withdrawn: [],
  } satisfies Partial<Runner>);
  while (from.ticks < to) {
    const events = playTick(from, from.ticks, readTick(from, recording));
    onTick?.(events);
  }
  runner.recorder = recorderAt(recording, from);
  return from.games.map(({ pieces }, well) => ({ kind: "seek", tick: to, well, pieces }));
}
