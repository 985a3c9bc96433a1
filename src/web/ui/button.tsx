import type { ComponentChildren } from "preact";
import { Icon, type IconName } from "./icon.tsx";

interface ButtonProps {
  readonly onPress: () => void;
  /** True for the button that has the focus when its menu opens. */
  readonly first?: boolean;
  /** If it opens another screen, this lets the menu give it the focus on the way back. A screen of that name is prefetched. */
  readonly name?: string;
  /** The screen to prefetch, for a button that has no name. */
  readonly opens?: string;
  readonly children: ComponentChildren;
}

export function Button({ onPress, first, name, opens, children }: ButtonProps) {
  return (
    <button
      type="button"
      class="button"
      data-first={first}
      data-name={name}
      data-opens={opens}
      onClick={onPress}
    >
      {children}
    </button>
  );
}

interface IconButtonProps extends Omit<ButtonProps, "children" | "opens"> {
  readonly icon: IconName;
  readonly label: string;
  /** True if pressing it would do nothing. Unlike a disabled button, it keeps the focus. */
  readonly isSpent?: boolean;
}

export function IconButton({ icon, label, onPress, first, name, isSpent }: IconButtonProps) {
  return (
    <button
      type="button"
      class="button icon-button"
      aria-label={label}
      aria-disabled={isSpent}
      title={label}
      data-first={first}
      data-name={name}
      onClick={() => isSpent || onPress()}
    >
      <Icon name={icon} />
    </button>
  );
}
