import { nameOfCode, signOn } from "./code-names.ts";
import { Icon, type IconName } from "./icon.tsx";

const ICONS: Record<string, IconName> = {
  ArrowUp: "up",
  ArrowDown: "down",
  ArrowLeft: "left",
  ArrowRight: "right",
  padUp: "up",
  padDown: "down",
  padLeft: "left",
  padRight: "right",
  cross: "cross",
  circle: "circle",
  square: "square",
  triangle: "triangle",
};

/** A key of the keyboard or a button of a pad, as the player sees it on their own. */
export function Key({ code }: { readonly code: string }) {
  const icon = ICONS[signOn(code)];
  return (
    <kbd class={/^(Button|Axis)/.test(code) ? "on-pad" : undefined}>
      {icon && <Icon name={icon} />}
      <span class={icon && "unseen"}>{nameOfCode(code)}</span>
    </kbd>
  );
}
