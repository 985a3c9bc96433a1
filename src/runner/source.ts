// Where a seat's inputs come from: a person here, a bot, a tape or the network.

import type { Input } from "../engine/game.ts";
import type { InputsByWell } from "../engine/match.ts";
import type { WellIndex } from "../engine/rules.ts";
import type { GameState } from "../engine/state.ts";
import { createCursor, readTick, skipTo, type Tape } from "../formats/tape.ts";

/** What a source is told when it is asked for a tick's inputs. It must not keep the state. */
interface SeatView {
  readonly tick: number;
  readonly state: GameState;
  readonly well: WellIndex;
  /** False while the piece belongs to another seat in the same well. */
  readonly hasTurn: boolean;
}

export interface Source {
  /** Null if the inputs have not arrived. The runner then guesses that there are none, and asks again later. */
  read(view: SeatView): readonly Input[] | null;
  /** While this is false, the runner does not play that tick. */
  isReady?(tick: number): boolean;
}

/** Gives every seat its well's inputs from a recording. The runner stops at the end of the tape. */
export function tapeSources(tape: Tape): () => Source {
  let cursor = createCursor();
  let latest: InputsByWell = [];
  const source: Source = {
    isReady: (tick) => tick < tape.ticks,
    read({ tick, well }) {
      if (cursor.ticks !== tick + 1) {
        // The cursor is past this tick after a seek backwards.
        if (cursor.ticks > tick) cursor = createCursor();
        skipTo(cursor, tape, tick);
        latest = readTick(cursor, tape);
      }
      return latest[well] ?? [];
    },
  };
  return () => source;
}

export interface RemoteSource extends Source {
  /** By tick. */
  readonly received: (readonly Input[] | undefined)[];
  /** Hands over the inputs of consecutive ticks. They may come late, out of order, or more than once. */
  receive(firstTick: number, ticks: readonly (readonly Input[])[]): void;
}

/** A player whose inputs arrive some time after their tick. */
export function remoteSource(): RemoteSource {
  const received: (readonly Input[] | undefined)[] = [];
  return {
    received,
    read: ({ tick }) => received[tick] ?? null,
    receive(firstTick, ticks) {
      for (const [offset, inputs] of ticks.entries()) received[firstTick + offset] ??= inputs;
    },
  };
}
