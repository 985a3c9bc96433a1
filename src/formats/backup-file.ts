import { dequal } from "dequal";
import * as v from "valibot";
import type { Ghost } from "../modes/setup.ts";
import { checked, makeEnvelope, parseEnvelope } from "./envelope.ts";
import { FileError, inMib, MIB } from "./file-error.ts";
import { storedGhost } from "./ghost.ts";
import { OwnPuzzle } from "./own-puzzle.ts";
import { pack, unpack } from "./packing.ts";
import { isPosition } from "./position.ts";
import { GHOST_FIELDS, StoredGhost } from "./read-replay.ts";
import { type Replay, setupOf, verify } from "./replay.ts";
import { MAX_REPLAY_INPUT_BYTES, PackedReplay, packReplay, unpackReplay } from "./replay-file.ts";
import { Summary, summaryFields } from "./summary.ts";

export const MAX_BACKUP_BYTES = 64 * MIB;
const MAX_INPUT_BYTES = 128 * MIB;

export interface SavedGame {
  readonly summary: Summary;
  readonly replay: Replay | null;
  readonly ghost?: Ghost | undefined;
}

/** The secret that a server knows a player by. */
export const Token = v.pipe(v.string(), v.regex(/^[\w-]{32,128}$/));

export interface Backup {
  /** The settings that the player has changed, as they are stored. */
  readonly settings: Record<string, unknown>;
  readonly games: readonly SavedGame[];
  readonly puzzles: readonly OwnPuzzle[];
  /** Absent if the player has never been online. */
  readonly token?: string | undefined;
}

const PackedGhost = v.object({ ...GHOST_FIELDS, inputs: v.string() });

function packGhost(ghost: Ghost): v.InferOutput<typeof PackedGhost> {
  const stored = storedGhost(ghost);
  return { ...stored, inputs: pack(stored.inputs) };
}

function unpackGhost(packed: v.InferOutput<typeof PackedGhost>): Ghost {
  return checked(StoredGhost, { ...packed, inputs: unpack(packed.inputs, MAX_REPLAY_INPUT_BYTES) });
}

const PackedBackup = v.object({
  settings: v.record(v.string(), v.unknown()),
  games: v.array(
    v.object({ summary: Summary, replay: v.nullable(PackedReplay), ghost: v.optional(PackedGhost) }),
  ),
  puzzles: v.optional(
    v.array(v.object({ ...OwnPuzzle.entries, text: v.pipe(v.string(), v.check(isPosition)) })),
    [],
  ),
  token: v.optional(Token),
});

export function makeBackupFile({ settings, games, puzzles, token }: Backup): string {
  return makeEnvelope("backup", {
    settings,
    games: games.map(({ summary, replay, ghost }) => ({
      summary: v.parse(Summary, summary),
      replay: replay && packReplay(replay),
      ghost: ghost && packGhost(ghost),
    })),
    puzzles: puzzles.map(({ id, savedAt, text }) => ({ id, savedAt, text })),
    token,
  });
}

export function parseBackupFile(text: string): Backup {
  const { fields, isIntact } = parseEnvelope("backup", text, MAX_BACKUP_BYTES, PackedBackup);
  if (!isIntact) throw new FileError((say) => say.edited());
  let unpacked = 0;
  const games = fields.games.map((packed) => {
    const replay = packed.replay && unpackReplay(packed.replay);
    const ghost = packed.ghost && unpackGhost(packed.ghost);
    unpacked += (replay?.inputs.length ?? 0) + (ghost?.inputs.length ?? 0);
    if (unpacked > MAX_INPUT_BYTES) throw new FileError((say) => say.unpacksTooLarge(inMib(MAX_INPUT_BYTES)));
    return { summary: packed.summary, replay, ghost };
  });
  return { ...fields, games };
}

// A backup is a file that anyone can edit, so each result is worked out again from its replay.

export interface CheckedGame extends SavedGame {
  /** `corrected` if its summary disagreed with its replay, and `damaged` if the replay does not give its own result. */
  readonly fault: "corrected" | "damaged" | null;
}

/** A correction to one of these is worth telling the player of. */
const SHOWN_FIELDS = ["mode", "table", "ending", "score", "ticks", "longestChain", "wins", "place"] as const;

export function checkGame({ summary, replay, ghost }: SavedGame): CheckedGame {
  if (replay === null) return { summary: { ...summary, hasReplay: false }, replay, fault: null };
  const { ok, end } = verify(replay);
  if (!ok) return { summary: { ...summary, hasReplay: false }, replay: null, fault: "damaged" };
  const setup = setupOf(replay, summary.seedWasChosen);
  const proven = { ...summary, ...summaryFields(setup, replay.seed, end), hasReplay: true };
  const agrees = SHOWN_FIELDS.every((name) => dequal(proven[name], summary[name]));
  return { summary: proven, replay, ghost, fault: agrees ? null : "corrected" };
}
