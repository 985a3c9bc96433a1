import { hasLens, toggleLens } from "../gameplay/lens.ts";
import type { GameContext } from "../gameplay/well-view.ts";
import { Icon } from "../ui/icon.tsx";
import { messages } from "../ui/language/current.ts";

/** `tabIndex` is -1 in a game, where Enter and Space are the game's. */
export function LensButton({
  context,
  tabIndex,
}: {
  readonly context: GameContext;
  readonly tabIndex?: number;
}) {
  const label = messages.value.commands.lens;
  return (
    <button
      type="button"
      class="button icon-button lens-button"
      aria-label={label}
      title={label}
      aria-pressed={hasLens(context)}
      tabIndex={tabIndex}
      onClick={() => toggleLens(context)}
    >
      <Icon name="lens" />
    </button>
  );
}
