import { signal } from "@preact/signals";
import { listen } from "./events.ts";

/** The part of the window that is clear of a phone's notch and bars, in CSS pixels. */
export interface Viewport {
  readonly width: number;
  readonly height: number;
  readonly rem: number;
  /** Device pixels to a CSS pixel. */
  readonly pixelRatio: number;
}

function measure(): Viewport {
  const style = getComputedStyle(document.documentElement);
  const length = (name: string) => Number.parseFloat(style.getPropertyValue(name)) || 0;
  return {
    width: window.innerWidth - length("--safe-left") - length("--safe-right"),
    height: window.innerHeight - length("--safe-top") - length("--safe-bottom"),
    rem: length("font-size"),
    pixelRatio: window.devicePixelRatio,
  };
}

export const viewport = signal(measure());

export function watchViewport(): void {
  const update = () => {
    const latest = measure();
    if (JSON.stringify(latest) !== JSON.stringify(viewport.peek())) viewport.value = latest;
  };
  // Moving the window to another screen changes the ratio, and need not resize anything.
  const watchRatio = () => {
    update();
    matchMedia(`(resolution: ${window.devicePixelRatio}dppx)`).addEventListener("change", watchRatio, {
      once: true,
    });
  };
  listen("resize", update);
  // A phone may move its safe area after it has reported a turn. The body is padded by that area.
  new ResizeObserver(update).observe(document.body);
  watchRatio();
}
