import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { bindMenuKeys, type MenuKeys } from "../input/menu-keys.ts";

interface MenuProps extends MenuKeys {
  readonly children: ComponentChildren;
}

/** Buttons for keyboard and mouse alike. The one marked `data-first` starts with the focus, or else the top one. */
export function Menu({ children, ...keys }: MenuProps) {
  const element = useRef<HTMLDivElement>(null);
  const latestKeys = useRef(keys);
  latestKeys.current = keys;

  useLayoutEffect(() => {
    const menu = element.current;
    if (menu === null) return undefined;
    const first = menu.querySelector<HTMLElement>("[data-first=true]") ?? menu.querySelector("button");
    first?.focus({ preventScroll: true });
    return bindMenuKeys(menu, () => latestKeys.current);
  }, []);

  return (
    <div class="menu" ref={element} onPointerMove={focusUnderMouse}>
      {children}
    </div>
  );
}

/** So that the mouse and the keys share one highlight. */
function focusUnderMouse({ target, pointerType }: PointerEvent): void {
  if (pointerType !== "mouse" || !(target instanceof Element)) return;
  const button = target.closest("[data-row]")?.querySelector("button") ?? target.closest("button");
  button?.focus({ preventScroll: true });
}
