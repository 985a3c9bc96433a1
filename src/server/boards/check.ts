import { endingOf, hasEnded, totalsOf } from "../../engine/state.ts";
import { unpack } from "../../formats/packing.ts";
import { replayOf } from "../../formats/replay.ts";
import { MAX_REPLAY_INPUT_BYTES, makeReplayFile } from "../../formats/replay-file.ts";
import { isValidTape, playUntil, recorderAt, startPlayback } from "../../formats/tape.ts";
import { withSoftDrop } from "../../modes/base-rules.ts";
import { meritOf, setupOfTable } from "../../modes/ranking.ts";
import type { Submission } from "../../online/boards.ts";
import { isDaily } from "./calendar.ts";
import { openingOf } from "./opening.ts";

export interface CheckedResult {
  readonly merit: number;
  readonly replayFile: string;
  /** Only a Daily has one, since no other game shares its seed. */
  readonly opening: string | null;
}

/** Plays the inputs under the table's own rules. Null unless they are a whole game, no more and no less, that ranks. */
export function checkSubmission(
  { table, softDropEvery, ticks, inputs }: Submission,
  seed: number,
): CheckedResult | null {
  const setup = setupOfTable(table);
  const tape = unpackInputs(inputs);
  if (setup === undefined || tape === null) return null;
  const recording = {
    rules: withSoftDrop(setup.rules, softDropEvery),
    goal: setup.goal,
    seed,
    inputs: tape,
    ticks,
  };
  const end = playUntil(startPlayback(recording), recording, hasEnded);
  const merit = meritOf({ mode: setup.mode, ending: endingOf(end, 0), ...totalsOf(end, 0) });
  if (!hasEnded(end) || end.ticks !== ticks || !Number.isFinite(merit)) return null;
  // Bytes after the last tick are left out, so nobody can have anything else kept.
  const replayFile = makeReplayFile(replayOf(setup, recorderAt(recording, end), end));
  return { merit, replayFile, opening: isDaily(table) ? openingOf(recording) : null };
}

function unpackInputs(inputs: string): Uint8Array | null {
  try {
    const tape = unpack(inputs, MAX_REPLAY_INPUT_BYTES);
    return isValidTape(tape) ? tape : null;
  } catch {
    return null;
  }
}
