import { createChunk } from "../browser/chunk.ts";
import { listen } from "../browser/listen.ts";
import { openRefusal } from "../router/refusal.ts";

const files = createChunk(() => import("./files.ts"));

/** A file that is dropped on the page is opened. */
export function watchDrops(): void {
  const holdsFile = ({ dataTransfer }: DragEvent) => dataTransfer?.types.includes("Files");
  listen("dragover", (event) => {
    if (!holdsFile(event)) return;
    event.preventDefault();
    files.load();
  });
  listen("drop", async (event) => {
    const file = event.dataTransfer?.files[0];
    if (file === undefined) return;
    event.preventDefault();
    const loaded = await files.load();
    if (loaded) loaded.openFile(file);
    else openRefusal("file", (say) => say.notLoaded.advice);
  });
}
