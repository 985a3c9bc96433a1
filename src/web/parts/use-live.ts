// What changes in play is written straight to the page, because a render takes too much of a busy frame.
import type { ReadonlySignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";

/**
 * Give the ref to an element. `show` is called on each change of the figure, and after each render, which may have
 * undone its work. It follows no other signal: the component has to read the language itself.
 */
export function useLive<Shown extends Element, Figure>(
  figure: ReadonlySignal<Figure>,
  show: (element: Shown, figure: Figure) => void,
) {
  const ref = useRef<Shown>(null);
  useLayoutEffect(() => figure.subscribe((value) => ref.current && show(ref.current, value)));
  return ref;
}

/** For an element with no children of its own. */
export function useLiveText<Figure>(figure: ReadonlySignal<Figure>, inWords: (figure: Figure) => string) {
  return useLive(figure, (element: HTMLElement, value) => writeText(element, inWords(value)));
}

/** It keeps the text node. With a new one, as `textContent` makes, Chromium paints the whole wall again. */
export function writeText(element: HTMLElement, text: string): void {
  const node = element.firstChild;
  if (node === null) element.append(text);
  else if (node.nodeValue !== text) node.nodeValue = text;
}
