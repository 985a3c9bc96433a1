import { useLayoutEffect, useState } from "preact/hooks";
import { disposeAll, listen } from "../../browser/events.ts";
import { reducedMotion } from "../../storage/appearance.ts";
import type { Demo } from "./demo.tsx";

const IDLE_MS = 30_000;

/** A pad shows itself by the last two. */
const SIGNS_OF_LIFE = [
  "keydown",
  "pointerdown",
  "pointermove",
  "visibilitychange",
  "focusin",
  "input",
] as const;

/** Shows the demo once the title has been left alone for a while. */
export function IdleDemo() {
  const [shown, setShown] = useState<{ readonly Demo: typeof Demo } | null>(null);
  const mayPlay = !reducedMotion.value;

  useLayoutEffect(() => {
    if (shown || !mayPlay) return undefined;
    let timer = 0;
    function wait(): void {
      clearTimeout(timer);
      const own = window.setTimeout(async () => {
        const fetched = await Promise.all([import("./demo.tsx"), import("../../later.css")]).then(
          ([demo]) => demo,
          () => null,
        );
        if (timer === own && !document.hidden) setShown(fetched);
      }, IDLE_MS);
      timer = own;
    }
    function stop(): void {
      clearTimeout(timer);
      timer = 0;
    }
    wait();
    return disposeAll(stop, ...SIGNS_OF_LIFE.map((sign) => listen(sign, wait)));
  }, [shown, mayPlay]);

  return shown && mayPlay ? <shown.Demo onEnd={() => setShown(null)} /> : null;
}
