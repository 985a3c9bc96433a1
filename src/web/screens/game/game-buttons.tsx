import type { Setup } from "../../../modes/setup.ts";
import { MODES } from "../../../modes/table.ts";
import { dispatch } from "../../game/bind-controls.ts";
import { replaceGame } from "../../game/current-game.ts";
import { canRedoGame, canUndo } from "../../game/undo.ts";
import type { GameCommand } from "../../input/game-presses.ts";
import { messages } from "../../language/current.ts";
import { Icon } from "../../ui/icon.tsx";
import { SoundButton } from "../../ui/sound-button.tsx";
import type { GameProps } from "./field.tsx";

interface CommandButtonProps extends GameProps {
  readonly command: GameCommand;
  readonly isOffered?: boolean;
}

/** Tab skips it: in play, Enter and Space belong to the game, and each command has a key of its own. */
export function CommandButton({ game, command, isOffered = true }: CommandButtonProps) {
  return (
    <button
      type="button"
      class={`button icon-button ${command}-button`}
      aria-label={messages.value.commands[command]}
      tabIndex={-1}
      disabled={!isOffered}
      onClick={() => dispatch(game, command)}
    >
      <Icon name={command} />
    </button>
  );
}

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
          {setup.rules.goal ? (
            <RestartButton setup={setup} />
          ) : (
            <CommandButton game={game} command="redo" isOffered={canRedoGame(game)} />
          )}
        </>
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
      aria-label={messages.value.pause.restart}
      tabIndex={-1}
      onClick={() => replaceGame(setup)}
    >
      <Icon name="pieceBack" />
    </button>
  );
}
