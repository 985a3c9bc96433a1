// Opening a replay or a backup that the player has picked or dropped.

import { MAX_BACKUP_BYTES, parseBackupFile } from "../../../formats/backup-file.ts";
import { kindOf } from "../../../formats/envelope.ts";
import { FileError, inMib } from "../../../formats/file-error.ts";
import { MAX_REPLAY_BYTES, parseReplayFile } from "../../../formats/replay-file.ts";
import { replayAddress } from "../../gameplay/replay-address.ts";
import { faultOf } from "../../storage/database.ts";
import { causes } from "../../ui/language/causes.ts";
import { fileWords } from "../../ui/language/files.ts";
import { openOutcome, openRefusal } from "../../ui/router/refusal.ts";
import { address } from "../../ui/router/router.ts";
import { importBackup } from "./backup.ts";

async function openBackup(text: string): Promise<void> {
  const backup = parseBackupFile(text);
  try {
    const news = await importBackup(backup);
    openOutcome({ screen: "records", tab: address.peek().tab }, { news });
  } catch (error) {
    openRefusal("file", () => `${fileWords.peek().faults[faultOf(error)]} ${fileWords.peek().cannotImport}`);
  }
}

/** A replay is shown, and a backup is merged. */
export async function openFile(file: File): Promise<void> {
  try {
    // A file that is too large is read only as far as it takes to say what it is.
    const text = await file.slice(0, MAX_BACKUP_BYTES).text();
    const kind = kindOf(text);
    const limit = kind === "backup" ? MAX_BACKUP_BYTES : MAX_REPLAY_BYTES;
    if (file.size > limit) throw new FileError((say) => (kind ? say.tooLarge(inMib(limit)) : say.foreign()));
    if (kind === "backup") await openBackup(text);
    else openOutcome(replayAddress(parseReplayFile(text)));
  } catch (error) {
    openRefusal("file", () =>
      fileWords
        .peek()
        .refused(
          file.name,
          error instanceof FileError ? error.explain(causes.peek().fileCauses) : fileWords.peek().unreadable,
        ),
    );
  }
}

/** The latest picker stays in the document, or WebKit may collect it while it is open. */
let picker: HTMLInputElement | undefined;

export function pickFile(): void {
  const input = Object.assign(document.createElement("input"), { type: "file", hidden: true });
  input.addEventListener("change", () => input.files?.[0] && openFile(input.files[0]));
  picker?.remove();
  picker = document.head.appendChild(input);
  input.click();
}
