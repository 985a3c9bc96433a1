import * as v from "valibot";
import { makeEnvelope, parseEnvelope } from "./envelope.ts";
import { FileError, inMib, MIB } from "./file-error.ts";
import { sortKeys } from "./key-order.ts";
import { OwnPuzzle } from "./own-puzzle.ts";
import type { Replay } from "./replay.ts";
import { PackedReplay, packReplay, unpackReplay } from "./replay-file.ts";
import { Summary } from "./summary.ts";
import { versionOf } from "./version.ts";

export const MAX_BACKUP_BYTES = 64 * MIB;
const MAX_INPUT_BYTES = 128 * MIB;

export interface SavedGame {
  readonly summary: Summary;
  readonly replay: Replay | null;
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

const PackedBackup = v.object({
  settings: v.record(v.string(), v.unknown()),
  games: v.array(v.object({ summary: Summary, replay: v.nullable(PackedReplay) })),
  puzzles: v.optional(v.array(OwnPuzzle), []),
  token: v.optional(Token),
});

/** Every key is written in the order of its schema, or sorted, so the checksum outlasts a formatter. */
export function makeBackupFile({ settings, games, puzzles, token }: Backup): string {
  const version = games.reduce(
    (most, { summary, replay }) => Math.max(most, versionOf(replay ?? summary)),
    1,
  );
  return makeEnvelope("backup", version, {
    settings: sortKeys(settings),
    games: games.map(({ summary, replay }) => ({
      summary: v.parse(Summary, summary),
      replay: replay && packReplay(replay),
    })),
    puzzles: puzzles.map(({ id, savedAt, text }) => ({ id, savedAt, text })),
    token,
  });
}

export function parseBackupFile(text: string): Backup {
  const { fields, isIntact } = parseEnvelope("backup", text, MAX_BACKUP_BYTES, PackedBackup);
  if (!isIntact) throw new FileError((say) => say.edited());
  let unpacked = 0;
  const games = fields.games.map(({ summary, replay: packed }) => {
    const replay = packed && unpackReplay(packed);
    unpacked += replay?.inputs.length ?? 0;
    if (unpacked > MAX_INPUT_BYTES) throw new FileError((say) => say.unpacksTooLarge(inMib(MAX_INPUT_BYTES)));
    return { summary, replay };
  });
  return { ...fields, games };
}
