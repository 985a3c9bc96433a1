import { computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import { settings } from "./settings.ts";

function followsSystem(name: "reducedMotion" | "highContrast", query: string): ReadonlySignal<boolean> {
  const media = matchMedia(query);
  const system = signal(media.matches);
  media.addEventListener("change", () => {
    system.value = media.matches;
  });
  return computed(() => (settings.value[name] === "system" ? system.value : settings.value[name] === "on"));
}

export const reducedMotion = followsSystem("reducedMotion", "(prefers-reduced-motion: reduce)");
export const highContrast = followsSystem(
  "highContrast",
  "(prefers-contrast: more), (forced-colors: active)",
);

/** The styles go by these classes and not by media queries, so that the settings can overrule the system. */
export function watchAppearance(): void {
  const { classList } = document.documentElement;
  effect(() => {
    classList.toggle("full-motion", !reducedMotion.value);
    classList.toggle("high-contrast", highContrast.value);
  });
}
