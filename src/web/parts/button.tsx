import type { ComponentChildren } from "preact";
import { Icon, type IconName } from "./icon.tsx";

interface ButtonProps {
  readonly onPress: () => void;
  /** It starts with its menu's focus. */
  readonly first?: boolean;
  readonly children: ComponentChildren;
}

export function Button({ onPress, first, children }: ButtonProps) {
  return (
    <button type="button" class="button" data-first={first} onClick={onPress}>
      {children}
    </button>
  );
}

interface IconButtonProps extends Omit<ButtonProps, "children"> {
  readonly icon: IconName;
  readonly label: string;
  /** It has nothing left to do. Unlike a disabled button, it keeps the focus. */
  readonly isSpent?: boolean;
}

export function IconButton({ icon, label, onPress, first, isSpent }: IconButtonProps) {
  return (
    <button
      type="button"
      class="button icon-button"
      aria-label={label}
      aria-disabled={isSpent}
      title={label}
      data-first={first}
      onClick={() => isSpent || onPress()}
    >
      <Icon name={icon} />
    </button>
  );
}
