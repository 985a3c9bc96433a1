// Replays and backups, on their way between the page and the player's own files.

import { MAX_BACKUP_BYTES, makeBackupFile, parseBackupFile } from "../../formats/backup-file.ts";
import { kindOf } from "../../formats/envelope.ts";
import { FileError, inMib } from "../../formats/file-error.ts";
import type { Replay } from "../../formats/replay.ts";
import { MAX_REPLAY_BYTES, makeReplayFile, parseReplayFile } from "../../formats/replay-file.ts";
import { listen } from "../browser/listen.ts";
import { replayAddress } from "../router/address.ts";
import { openOutcome, openRefusal } from "../router/refusal.ts";
import { address } from "../router/router.ts";
import { adoptSettings, storedSettings } from "../settings/settings.ts";
import { allGames, commit, loadReplay } from "../storage/history.ts";
import { changesToMerge } from "../storage/merge.ts";
import { wasPlayed } from "../storage/tables.ts";

/** Long enough for any browser to have started the download. */
const DOWNLOAD_MS = 60_000;

function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}

export function saveReplayFile(replay: Replay): void {
  download(
    `columnas-${replay.mode}-${replay.result.match?.wins.join("-") ?? replay.result.score}.json`,
    makeReplayFile(replay),
  );
}

export async function exportBackup(): Promise<void> {
  const games = await Promise.all(
    allGames()
      .filter((game) => wasPlayed(game) || game.ending !== null)
      .map(async (summary) => ({
        summary,
        // A damaged replay costs only itself.
        replay: summary.hasReplay ? await loadReplay(summary.id).catch(() => null) : null,
      })),
  );
  const today = new Date().toISOString().slice(0, 10);
  download(`columnas-backup-${today}.json`, makeBackupFile({ settings: storedSettings(), games }));
}

async function importBackup(text: string): Promise<void> {
  const { settings, games } = parseBackupFile(text);
  const before = allGames().length;
  try {
    await commit(changesToMerge(allGames(), games));
  } catch {
    openRefusal("file", (say) => say.files.cannotImport);
    return;
  }
  adoptSettings(settings);
  openOutcome({ screen: "records", tab: address.peek().tab }, { imported: allGames().length - before });
}

/** A replay is shown, and a backup is merged. */
async function openFile(file: File): Promise<void> {
  try {
    const kind = kindOf(await file.slice(0, 1000).text());
    const limit = kind === "backup" ? MAX_BACKUP_BYTES : MAX_REPLAY_BYTES;
    if (file.size > limit) throw new FileError((say) => (kind ? say.tooLarge(inMib(limit)) : say.foreign()));
    if (kind === "backup") await importBackup(await file.text());
    else openOutcome(replayAddress(parseReplayFile(await file.text())));
  } catch (error) {
    openRefusal("file", (say) =>
      say.files.refused(
        file.name,
        error instanceof FileError ? error.explain(say.fileCauses) : say.files.unreadable,
      ),
    );
  }
}

export function pickFile(): void {
  const picker = Object.assign(document.createElement("input"), { type: "file" });
  picker.addEventListener("change", () => picker.files?.[0] && openFile(picker.files[0]));
  picker.click();
}

export function watchDrops(): void {
  const holdsFile = ({ dataTransfer }: DragEvent) => dataTransfer?.types.includes("Files");
  listen("dragover", (event) => holdsFile(event) && event.preventDefault());
  listen("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (file === undefined) return;
    event.preventDefault();
    openFile(file);
  });
}
