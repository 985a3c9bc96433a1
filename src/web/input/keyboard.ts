import { listen } from "../browser/events.ts";
import { learnLetter } from "./key-letters.ts";
import { heldPresses, type Press, sendDown, sendUp } from "./presses.ts";

/** A phone's keyboard names its Enter, but gives no place for it. */
function codeOf({ code, key }: KeyboardEvent): string {
  return key === "Enter" ? key : code;
}

function pressOf(event: KeyboardEvent): Press {
  return { device: "keyboard", code: codeOf(event) };
}

function releaseKeys(): void {
  for (const press of heldPresses()) if (press.device === "keyboard") sendUp(press);
}

/** The keys in a text box belong to it, but for the ways out. */
function isTyping(event: KeyboardEvent): boolean {
  const { target, isComposing } = event;
  const code = codeOf(event);
  if (target instanceof HTMLTextAreaElement) return code !== "Escape";
  const isInLine = target instanceof HTMLInputElement && target.type === "text";
  return isInLine && (isComposing || !/^(Escape|Enter|Arrow(Up|Down))$/.test(code));
}

export function watchKeyboard(): void {
  listen("keydown", (event) => {
    // Shortcuts belong to the browser.
    if (event.ctrlKey || event.altKey || event.metaKey) return;
    if (isTyping(event)) return;
    learnLetter(event);
    if (sendDown(pressOf(event), event.repeat)) event.preventDefault();
  });
  // macOS does not report a key that comes up while Cmd is down, and no system one that comes up elsewhere.
  listen("keyup", (event) => (event.key === "Meta" ? releaseKeys() : sendUp(pressOf(event))));
  listen("blur", releaseKeys);
}
