import { isOnline } from "../../modes/seats.ts";
import { dispatch } from "../gameplay/bind-controls.ts";
import type { GameCommand } from "../input/game-presses.ts";
import { Icon, type IconName } from "../ui/icon.tsx";
import { messages } from "../ui/language/current.ts";
import type { GameProps } from "./play-area.tsx";

interface CommandButtonProps extends GameProps {
  readonly command: Extract<GameCommand, IconName>;
  readonly isOffered?: boolean;
}

/** Tab skips it: in play, Enter and Space belong to the game, and each command has a key of its own. */
export function CommandButton({ game, command, isOffered = true }: CommandButtonProps) {
  const leaves = command === "pause" && isOnline(game.view.setup);
  return (
    <button
      type="button"
      class={`button icon-button ${command}-button`}
      aria-label={leaves ? messages.value.game.leave : messages.value.commands[command]}
      tabIndex={-1}
      disabled={!isOffered}
      onClick={() => dispatch(game, command)}
    >
      <Icon name={leaves ? "cross" : command} />
    </button>
  );
}
