import { wellsOf } from "../engine/pair.ts";
import { createCursor, type Recording, readTick, skipTo, type Tape } from "../formats/tape.ts";
import type { Seat, Source } from "./seat.ts";

/** One well's inputs from a recording. The runner stops at the end of it. */
function tapeSource(tape: Tape): Source {
  let cursor = createCursor();
  return {
    isReady: (tick) => tick < tape.ticks,
    read({ tick, well }) {
      // After a seek.
      if (cursor.ticks > tick) cursor = createCursor();
      skipTo(cursor, tape, tick);
      return readTick(cursor, tape)[well];
    },
  };
}

/** A tape holds each well's inputs, whichever seat gave them, so it is played with one seat for each well. */
export function tapeSeats(recording: Recording): Seat[] {
  return wellsOf(recording.rules).map((well) => ({ well, source: tapeSource(recording) }));
}
