import type { Order } from "../../input/game-presses.ts";
import { messages } from "../../language/current.ts";
import { Icon } from "../../parts/icon.tsx";
import { SoundButton } from "../../parts/sound-button.tsx";
import { obey } from "../../play/hands.ts";
import type { Play } from "../../play/play.ts";
import { canRedo, canUndo } from "../../play/undo.ts";

/** Tab passes them by: in play, Enter and Space belong to the game, and the keyboard has its own keys for these. */
export function GameButtons({ play }: { readonly play: Play }) {
  const button = (command: Order, isOffered: boolean) => (
    <button
      type="button"
      class={`button icon-button ${command}-button`}
      aria-label={messages.value.commands[command]}
      tabIndex={-1}
      disabled={!isOffered}
      onClick={() => obey(play, command)}
    >
      <Icon name={command} />
    </button>
  );
  const isPractice = play.setup.mode === "practice";
  return (
    <div class="game-buttons">
      {button("pause", true)}
      {isPractice ? button("hint", true) : <SoundButton tabIndex={-1} />}
      {isPractice && button("undo", canUndo(play))}
      {isPractice && button("redo", canRedo(play))}
    </div>
  );
}
