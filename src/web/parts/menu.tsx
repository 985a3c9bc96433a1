import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { MENU_SOUNDS } from "../audio/sounds.ts";
import { playSound } from "../audio/speaker.ts";
import { focusUnderMouse, stopsIn } from "../input/menu-focus.ts";
import { bindMenuPresses, type MenuManners } from "../input/menu-presses.ts";

interface MenuProps extends MenuManners {
  readonly children?: ComponentChildren;
}

/** Controls for every device alike. The one marked `data-first` starts with the focus, or else the top one. */
export function Menu({ children, ...manners }: MenuProps) {
  const element = useRef<HTMLDivElement>(null);
  const latestManners = useRef(manners);
  latestManners.current = manners;

  useLayoutEffect(() => {
    const menu = element.current;
    if (menu === null) return undefined;
    const unbind = bindMenuPresses(menu, () => latestManners.current);
    const first = menu.querySelector<HTMLElement>("[data-first=true]") ?? stopsIn(menu)[0];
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

function soundMove({ relatedTarget }: FocusEvent): void {
  // A menu that has just opened takes the focus from nothing, and does so quietly.
  if (relatedTarget !== null) playSound(MENU_SOUNDS.move);
}

function soundPress({ target }: MouseEvent): void {
  if (!(target instanceof Element)) return;
  if (target.closest("button")) playSound(MENU_SOUNDS.accept);
  else if (target.matches("[type=radio], [type=checkbox]")) playSound(MENU_SOUNDS.move);
}
