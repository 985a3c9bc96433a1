import { strFromU8, strToU8 } from "fflate";
import * as v from "valibot";
import { makeEnvelope, type Opened, parseEnvelope } from "./envelope.ts";
import { FileError, inMib, MIB } from "./file-error.ts";
import { pack, unpack } from "./packing.ts";
import { replaySchema, verified, withinLimits } from "./read-replay.ts";
import { type Replay, storedReplay } from "./replay.ts";

export const MAX_REPLAY_BYTES = 4 * MIB;
export const MAX_REPLAY_INPUT_BYTES = 8 * MIB;

export const PackedReplay = replaySchema(v.string());

export function packReplay(replay: Replay): object {
  const stored = storedReplay(replay);
  return { ...stored, inputs: pack(stored.inputs) };
}

export function unpackReplay(packed: v.InferOutput<typeof PackedReplay>): Replay {
  return withinLimits({ ...packed, inputs: unpack(packed.inputs, MAX_REPLAY_INPUT_BYTES) });
}

export function makeReplayFile(replay: Replay): string {
  return makeEnvelope("replay", packReplay(replay));
}

/** Leaves it to the caller to judge the checksum and the result. */
export function openReplayFile(text: string): Opened<Replay> {
  const { fields, isIntact } = parseEnvelope("replay", text, MAX_REPLAY_BYTES, PackedReplay);
  return { fields: unpackReplay(fields), isIntact };
}

export function parseReplayFile(text: string): Replay {
  const { fields, isIntact } = openReplayFile(text);
  if (!isIntact) throw new FileError((say) => say.edited());
  return verified(fields);
}

/** What follows `#replay=` in a link. */
export function makeReplayLink(replay: Replay): string {
  return pack(strToU8(makeReplayFile(replay)));
}

export function parseReplayLink(text: string): Replay {
  if (text.length > MAX_REPLAY_BYTES) throw new FileError((say) => say.tooLarge(inMib(MAX_REPLAY_BYTES)));
  return parseReplayFile(strFromU8(unpack(text, MAX_REPLAY_BYTES)));
}
