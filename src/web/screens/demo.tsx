import { useLayoutEffect, useMemo } from "preact/hooks";
import { createWatching, runWatching } from "../bot/watching.ts";
import { receive } from "../input/presses.ts";
import { messages } from "../language/current.ts";
import { Theatre } from "./theatre.tsx";

/** Over an idle title, in silence. The title keeps the focus, so a screen reader is not disturbed. */
export function Demo({ onEnd }: { readonly onEnd: () => void }) {
  const say = messages.value.coach;
  const watching = useMemo(() => createWatching(2), []);
  useLayoutEffect(() => runWatching(watching), []);
  useLayoutEffect(
    () =>
      receive({
        down() {
          onEnd();
          return true;
        },
      }),
    [],
  );
  return (
    <div class="demo" aria-hidden="true" onClick={onEnd}>
      <Theatre name={say.theBot} play={watching.shown.value.play} lines={1}>
        <p class="menu">{say.pressAny}</p>
      </Theatre>
    </div>
  );
}
