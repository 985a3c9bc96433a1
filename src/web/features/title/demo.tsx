import { useLayoutEffect } from "preact/hooks";
import { useBotGame } from "../../gameplay/bot-game.ts";
import { ViewerLayout } from "../../hud/viewer-layout.tsx";
import { receive } from "../../input/presses.ts";
import { messages } from "../../ui/language/current.ts";

/** The bot's silent game over an idle title. The title keeps the focus, so a screen reader is not disturbed. */
export function Demo({ onEnd }: { readonly onEnd: () => void }) {
  const say = messages.value.coach;
  const view = useBotGame(2);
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
      <ViewerLayout name={say.theBot} view={view} lines={1}>
        <p class="menu">{say.pressAny}</p>
      </ViewerLayout>
    </div>
  );
}
