import { signal } from "@preact/signals";
import { listen } from "./listen.ts";

/** In CSS pixels. */
export interface Viewport {
  readonly width: number;
  readonly height: number;
  readonly rem: number;
  /** Device pixels to a CSS pixel. */
  readonly pixelRatio: number;
}

function measure(): Viewport {
  return {
    width: window.innerWidth,
    height: window.innerHeight,
    rem: Number.parseFloat(getComputedStyle(document.documentElement).fontSize),
    pixelRatio: window.devicePixelRatio,
  };
}

export const viewport = signal(measure());

export function watchViewport(): void {
  const update = () => {
    viewport.value = measure();
  };
  // Moving the window to another screen changes the ratio, and need not resize anything.
  const watchRatio = () => {
    update();
    matchMedia(`(resolution: ${window.devicePixelRatio}dppx)`).addEventListener("change", watchRatio, {
      once: true,
    });
  };
  listen("resize", update);
  watchRatio();
}
