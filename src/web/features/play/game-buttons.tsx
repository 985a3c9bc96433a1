import type { Setup } from "../../../modes/setup.ts";
import { isTask, MODES } from "../../../modes/table.ts";
import { replaceGame } from "../../gameplay/current-game.ts";
import { canRedoGame, canUndo } from "../../gameplay/undo.ts";
import { CommandButton } from "../../hud/command-button.tsx";
import type { GameProps } from "../../hud/play-area.tsx";
import { Icon } from "../../ui/icon.tsx";
import { messages } from "../../ui/language/current.ts";
import { SoundButton } from "../../ui/setting-buttons.tsx";

export function GameButtons({ game }: GameProps) {
  const { setup } = game.view;
  const { hint, undo } = MODES[setup.mode].help;
  return (
    <div class="game-buttons">
      <CommandButton game={game} command="pause" />
      {hint && <CommandButton game={game} command="hint" />}
      {undo ? (
        <>
          <CommandButton game={game} command="undo" isOffered={canUndo(game)} />
          {isTask(setup) ? (
            <RestartButton setup={setup} />
          ) : (
            <CommandButton game={game} command="redo" isOffered={canRedoGame(game)} />
          )}
        </>
      ) : MODES[setup.mode].restartsAtOnce ? (
        <RestartButton setup={setup} />
      ) : (
        <SoundButton tabIndex={-1} />
      )}
    </div>
  );
}

function RestartButton({ setup }: { readonly setup: Setup }) {
  return (
    <button
      type="button"
      class="button icon-button"
      aria-label={messages.value.game.restart}
      tabIndex={-1}
      onClick={() => replaceGame(setup)}
    >
      <Icon name="pieceBack" />
    </button>
  );
}
