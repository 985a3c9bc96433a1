import { computed } from "@preact/signals";
import { MODES } from "../../modes/table.ts";
import { address, currentScreen, setParams } from "../ui/router/router.ts";
import type { GameContext } from "./well-view.ts";

/** The address holds the lens's switch, so a link can set it and a reload keeps it. */
const isSwitchedOn = computed(() => address.value.lens?.toLowerCase() === "on");

/** True for a game that is only watched, and for one whose mode allows the lens. */
function allowsLens({ setup }: GameContext): boolean {
  return (
    ["replay", "watch"].includes(currentScreen.value) ||
    (currentScreen.value === "game" && MODES[setup.mode].help.lens)
  );
}

export function hasLens(context: GameContext): boolean {
  return isSwitchedOn.value && allowsLens(context);
}

export function toggleLens(context: GameContext): void {
  if (allowsLens(context)) setParams({ lens: hasLens(context) ? undefined : "on" });
}
