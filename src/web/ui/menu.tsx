import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import * as v from "valibot";
import { playMenuSound } from "../audio/on-demand.ts";
import { focusUnderMouse, stopsIn } from "../input/menu-focus.ts";
import { bindMenuPresses, type MenuOptions } from "../input/menu-presses.ts";
import { currentNotes } from "./router/notes.ts";

interface MenuProps extends MenuOptions {
  readonly children?: ComponentChildren;
}

/** Controls for every device alike. The one marked `data-first` starts with the focus, or else the top one. */
export function Menu({ children, ...options }: MenuProps) {
  const element = useRef<HTMLDivElement>(null);
  const latestOptions = useRef(options);
  latestOptions.current = options;

  useLayoutEffect(() => {
    const menu = element.current;
    if (menu === null) return undefined;
    const unbind = bindMenuPresses(menu, () => latestOptions.current);
    const first =
      controlLeftBy(menu) ?? menu.querySelector<HTMLElement>("[data-first=true]") ?? stopsIn(menu)[0];
    first?.focus({ preventScroll: true });
    return unbind;
  }, []);

  return (
    <div
      class="menu"
      ref={element}
      onPointerMove={focusUnderMouse}
      onFocusIn={soundMove}
      onClickCapture={soundPress}
    >
      {children}
    </div>
  );
}

/** The control that opened the screen which the player has just come back from. */
function controlLeftBy(menu: HTMLElement): HTMLElement | undefined {
  const notes = currentNotes();
  const name = notes.read("focus", v.string());
  const control = stopsIn(menu).find(({ dataset }) => name !== undefined && dataset.name === name);
  if (control) notes.write("focus", null);
  return control;
}

function soundMove({ relatedTarget }: FocusEvent): void {
  // A menu that has just opened takes the focus from outside, and does so quietly.
  if (relatedTarget instanceof Element && relatedTarget.closest(".menu")) playMenuSound("move");
}

function soundPress({ target }: MouseEvent): void {
  if (!(target instanceof Element)) return;
  if (target.closest("button")) playMenuSound("accept");
  else if (target.matches("[type=radio], [type=checkbox]")) playMenuSound("move");
}
