import { useLayoutEffect, useRef } from "preact/hooks";
import { language } from "../language/current.ts";
import type { GameProps } from "./field.tsx";
import { followNews } from "./news.ts";

/** Enough lines for all the news of one move. */
const LINES_KEPT = 4;

/** Tells a screen reader the game's news. */
export function Announcer({ game }: GameProps) {
  const log = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    log.current?.replaceChildren();
    return followNews(game, (text) => log.current && addLine(log.current, text));
  }, [game, language.value]);
  return <div class="unseen" role="log" aria-live="polite" ref={log} />;
}

/** Each line is a new element, so that the same words twice are read twice. */
function addLine(log: HTMLElement, text: string): void {
  log.appendChild(document.createElement("p")).append(text);
  if (log.childElementCount > LINES_KEPT) log.firstElementChild?.remove();
}
