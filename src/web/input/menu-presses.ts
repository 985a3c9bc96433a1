import type { Dispose } from "../browser/events.ts";
import { PAD } from "../storage/bindings.ts";
import { accept, goSideways, goUpOrDown, hasOneLine } from "./menu-focus.ts";
import { type Press, receive } from "./presses.ts";

export interface MenuOptions {
  readonly onBack?: () => void;
  /** In a pause, Space is still a game key in the player's hand, so it presses nothing until Tab is used. */
  readonly ignoresSpace?: boolean;
  /** While true, no key does anything. */
  readonly isLocked?: boolean;
  /** Is offered each new press first, and says whether it took it. */
  readonly intercept?: (press: Press) => boolean;
}

type Move = "up" | "down" | "left" | "right" | "accept" | "back";

/** These cannot be rebound, so that no choice of keys locks the player out of the settings. */
const MOVES: Record<string, Move> = {
  ArrowUp: "up",
  ArrowDown: "down",
  ArrowLeft: "left",
  ArrowRight: "right",
  Enter: "accept",
  Space: "accept",
  Escape: "back",
  [PAD.up]: "up",
  [PAD.stickUp]: "up",
  [PAD.down]: "down",
  [PAD.left]: "left",
  [PAD.right]: "right",
  [PAD.south]: "accept",
  [PAD.start]: "accept",
  [PAD.east]: "back",
};

/** Space and Start only stand in for Enter and A, so a menu can spare them. */
export function menusNeed(code: string): boolean {
  return code in MOVES && code !== "Space" && code !== PAD.start;
}

/** Says whether it took the press. */
type Steering = (move: Move | undefined, code: string) => boolean;

const steerings = new WeakMap<Element, Steering>();

/** While this part of a menu has the focus, it is offered each press first, repeats too. */
export function steerInside(part: Element | null, steering: Steering): void {
  if (part) steerings.set(part, steering);
}

/** Gives the keys and the pads to a menu. */
export function bindMenuPresses(menu: HTMLElement, options: () => MenuOptions): Dispose {
  let usesTab = false;
  let pressedHere: string | null = null;
  let focused: HTMLElement | undefined;
  menu.addEventListener("focusin", ({ target }) => {
    if (target instanceof HTMLElement) focused = target;
  });
  return receive({
    uncovered: () => focused?.focus(),
    down(press, isRepeat) {
      const { code } = press;
      const { onBack, ignoresSpace, isLocked, intercept } = options();
      if (code === "Tab") usesTab = true;
      if (!isRepeat && intercept?.(press)) return true;
      const move = MOVES[code];
      if (document.activeElement && steerings.get(document.activeElement)?.(move, code)) return true;
      if (move === undefined) return false;
      const isDirection = move !== "accept" && move !== "back";
      // Only directions repeat, and not one that is still held from the last screen.
      if (isLocked || (isRepeat && !(isDirection && code === pressedHere))) return true;
      pressedHere = code;

      if (move === "back") onBack?.();
      else if (move === "left" || move === "right") goSideways(menu, move === "left" ? -1 : 1);
      else if (move !== "accept") goOrScroll(menu, move === "up" ? -1 : 1);
      else if (code !== "Space" || !ignoresSpace || usesTab) accept(menu);
      return true;
    },
  });
}

/** With nowhere to go, up and down scroll a long page. */
function goOrScroll(menu: HTMLElement, by: -1 | 1): void {
  if (hasOneLine(menu)) window.scrollBy(0, (by * window.innerHeight) / 6);
  else goUpOrDown(menu, by);
}
