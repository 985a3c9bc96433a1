// What changes in play is written straight to the page, because a render takes too much of a busy frame.
import type { ReadonlySignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";

/** Give the ref to an element. `show` is called after each render, and on each change of the figure. */
export function useLive<Place extends Element, Figure>(
  figure: ReadonlySignal<Figure>,
  show: (place: Place, figure: Figure) => void,
) {
  const ref = useRef<Place>(null);
  useLayoutEffect(() => figure.subscribe((value) => ref.current && show(ref.current, value)));
  return ref;
}

/** For an element with no children of its own. */
export function useLiveText<Figure>(figure: ReadonlySignal<Figure>, inWords: (figure: Figure) => string) {
  return useLive(figure, (place: HTMLElement, value) => {
    place.textContent = inWords(value);
  });
}
