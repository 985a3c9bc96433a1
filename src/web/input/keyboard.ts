import { listen } from "../browser/listen.ts";
import { learnLetter } from "./key-letters.ts";
import { heldPresses, type Press, sendDown, sendUp } from "./presses.ts";

function pressOf({ code }: KeyboardEvent): Press {
  return { device: "keyboard", code: code === "NumpadEnter" ? "Enter" : code };
}

function releaseKeys(): void {
  for (const press of heldPresses()) if (press.device === "keyboard") sendUp(press);
}

export function watchKeyboard(): void {
  listen("keydown", (event) => {
    // Shortcuts belong to the browser.
    if (event.ctrlKey || event.altKey || event.metaKey) return;
    // So do the keys in a text box, but for the way out of it.
    if (event.target instanceof HTMLTextAreaElement && event.code !== "Escape") return;
    learnLetter(event);
    if (sendDown(pressOf(event), event.repeat)) event.preventDefault();
  });
  // macOS does not report a key that comes up while Cmd is down, and no system one that comes up elsewhere.
  listen("keyup", (event) => (event.key === "Meta" ? releaseKeys() : sendUp(pressOf(event))));
  listen("blur", releaseKeys);
}
