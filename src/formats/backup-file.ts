import * as v from "valibot";
import { makeEnvelope, parseEnvelope } from "./envelope.ts";
import { FileError, inMib, MIB } from "./file-error.ts";
import type { Replay } from "./replay.ts";
import { PackedReplay, packReplay, unpackReplay } from "./replay-file.ts";
import { Summary } from "./summary.ts";

export const MAX_BACKUP_BYTES = 64 * MIB;
const MAX_INPUT_BYTES = 128 * MIB;

export interface SavedGame {
  readonly summary: Summary;
  readonly replay: Replay | null;
}

export interface Backup {
  /** The settings that the player has changed, as they are stored. */
  readonly settings: Record<string, unknown>;
  readonly games: readonly SavedGame[];
}

const PackedBackup = v.object({
  settings: v.record(v.string(), v.unknown()),
  games: v.array(v.object({ summary: Summary, replay: v.nullable(PackedReplay) })),
});

export function makeBackupFile({ settings, games }: Backup): string {
  return makeEnvelope("backup", {
    settings,
    games: games.map(({ summary, replay }) => ({ summary, replay: replay && packReplay(replay) })),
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
  return { settings: fields.settings, games };
}
