import type { Order } from "../../input/game-presses.ts";
import { messages } from "../../language/current.ts";
import { openGame } from "../../navigation.ts";
import { Icon } from "../../parts/icon.tsx";
import { SoundButton } from "../../parts/sound-button.tsx";
import { obey } from "../../play/hands.ts";
import type { Play } from "../../play/play.ts";
import { hasHelp } from "../../play/setup.ts";
import { canRedo, canUndo } from "../../play/undo.ts";

interface OrderButtonProps {
  readonly play: Play;
  readonly order: Order;
  readonly isOffered?: boolean;
}

/** Tab passes it by: in play, Enter and Space belong to the game, and the keyboard has its own keys for these. */
export function OrderButton({ play, order, isOffered = true }: OrderButtonProps) {
  return (
    <button
      type="button"
      class={`button icon-button ${order}-button`}
      aria-label={messages.value.commands[order]}
      tabIndex={-1}
      disabled={!isOffered}
      onClick={() => obey(play, order)}
    >
      <Icon name={order} />
    </button>
  );
}

export function GameButtons({ play }: { readonly play: Play }) {
  return (
    <div class="game-buttons">
      <OrderButton play={play} order="pause" />
      {hasHelp(play.setup) ? (
        <>
          <OrderButton play={play} order="hint" />
          <OrderButton play={play} order="undo" isOffered={canUndo(play)} />
          {play.setup.mode === "puzzle" ? (
            <RestartButton play={play} />
          ) : (
            <OrderButton play={play} order="redo" isOffered={canRedo(play)} />
          )}
        </>
      ) : (
        <SoundButton tabIndex={-1} />
      )}
    </div>
  );
}

function RestartButton({ play }: { readonly play: Play }) {
  return (
    <button
      type="button"
      class="button icon-button"
      aria-label={messages.value.pause.restart}
      tabIndex={-1}
      onClick={() => openGame(play.setup)}
    >
      <Icon name="pieceBack" />
    </button>
  );
}
