import { effect, signal } from "@preact/signals";
import { listen } from "../browser/events.ts";
import { changeSettings, settings } from "./settings.ts";

/** True once the browser has said no, as some do to a pad's button. */
export const fullScreenRefused = signal(false);

/** On an iPad a downward swipe leaves full screen, and a page cannot stop it. Only Apple's browsers have `standalone`. */
export const isAppleTouch = "standalone" in navigator && navigator.maxTouchPoints > 1;
export const offersFullScreen = document.fullscreenEnabled && !isAppleTouch;

async function enter(): Promise<void> {
  if (document.fullscreenElement || !offersFullScreen) return;
  try {
    await document.documentElement.requestFullscreen({ navigationUI: "hide" });
    fullScreenRefused.value = false;
  } catch {
    fullScreenRefused.value = true;
    changeSettings({ fullScreen: false });
  }
  // Where this works, Esc still pauses, and it takes a long press to leave.
  navigator.keyboard?.lock(["Escape"]).catch(() => undefined);
}

export function chooseFullScreen(fullScreen: boolean): void {
  changeSettings({ fullScreen });
  if (fullScreen) enter();
}

export function watchFullScreen(): void {
  // A page may not open in full screen, so a saved choice waits for the first button that is pressed.
  listen("click", () => {
    if (settings.value.fullScreen && navigator.userActivation?.isActive) enter();
  });
  listen("fullscreenchange", () => {
    if (!document.fullscreenElement && !document.hidden) changeSettings({ fullScreen: false });
  });
  effect(() => {
    if (!settings.value.fullScreen && document.fullscreenElement) document.exitFullscreen();
  });
}
