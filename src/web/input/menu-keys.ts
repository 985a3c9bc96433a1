import { listen, type Undo } from "../listen.ts";
import { codeOf, isShortcut } from "./keys.ts";

export interface MenuKeys {
  readonly onEscape?: () => void;
  /** In a pause, Space is still the cycle key in the player's hand, so it presses nothing until Tab is used. */
  readonly ignoresSpace?: boolean;
  /** While true, no key does anything. */
  readonly deaf?: boolean;
}

const MENU_KEYS = ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "Enter", "Space", "Escape"];

/** ↑ and ↓ go from button to button, ← and → choose among the options beside a button, and Enter presses it. */
export function bindMenuKeys(menu: HTMLElement, keys: () => MenuKeys): Undo {
  let usesTab = false;
  return listen("keydown", (event) => {
    const code = codeOf(event);
    if (code === "Tab") usesTab = true;
    if (!MENU_KEYS.includes(code) || isShortcut(event)) return;

    const { onEscape, ignoresSpace, deaf } = keys();
    const buttons = [...menu.querySelectorAll("button")];
    const current = buttons.find(hasFocusInRow);
    // With nowhere to go, the arrows are left to scroll a long page.
    if (code.startsWith("Arrow") && buttons.length === 1) return;
    event.preventDefault();
    // A key still held from the last screen must not act on this one.
    if (deaf || event.repeat) return;

    const at = current ? buttons.indexOf(current) : -1;
    if (code === "Escape") onEscape?.();
    else if (code === "ArrowDown") buttons[(at + 1) % buttons.length]?.focus();
    else if (code === "ArrowUp") buttons.at(Math.max(at, 0) - 1)?.focus();
    else if (code === "ArrowLeft") goSideways(buttons, at, -1);
    else if (code === "ArrowRight") goSideways(buttons, at, 1);
    else if (code === "Enter" || !ignoresSpace || usesTab) (current ?? buttons[0])?.click();
  });
}

function rowOf(button: HTMLElement): Element {
  return button.closest("[data-row]") ?? button;
}

function hasFocusInRow(button: HTMLElement): boolean {
  return rowOf(button).contains(document.activeElement);
}

/** To the next of a button's options or, if it has none, to the button beside it. */
function goSideways(buttons: readonly HTMLElement[], at: number, by: -1 | 1): void {
  const button = buttons[at];
  if (button === undefined) return;
  const options = [...rowOf(button).querySelectorAll("input")];
  const option = options[options.findIndex(({ checked }) => checked) + by];
  option?.click();
  if (document.activeElement !== button) option?.focus();

  const neighbour = buttons[at + by];
  if (options.length === 0 && neighbour?.offsetTop === button.offsetTop) neighbour.focus();
}
