import { storageFault } from "../storage/write-queue.ts";
import { fileWords } from "./language/files.ts";

/** Says why nothing can be saved, for as long as that is so. */
export function StorageWarning() {
  const say = fileWords.value;
  const fault = storageFault.value;
  const outlook = fault === "blocked" ? say.notKept : say.notSaved;
  return fault && <p class="note" role="alert">{`${say.faults[fault]} ${outlook}`}</p>;
}
