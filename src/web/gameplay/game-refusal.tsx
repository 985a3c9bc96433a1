import { FileError } from "../../formats/file-error.ts";
import { faultOf } from "../storage/database.ts";
import { UnknownGameError } from "../storage/history.ts";
import { storageFault } from "../storage/write-queue.ts";
import { fileWords } from "../ui/language/files.ts";
import { Refusal } from "../ui/refusal.tsx";

/** Says why a game or a replay could not be read from the history. */
export function GameRefusal({ error }: { readonly error: unknown }) {
  return <Refusal of="game" cause={causeOf(error)} />;
}

function causeOf(error: unknown): string {
  const files = fileWords.value;
  if (error instanceof FileError) return files.damagedGame;
  const fault = error instanceof UnknownGameError ? storageFault.value : faultOf(error);
  return fault ? files.faults[fault] : files.unknownGame;
}
