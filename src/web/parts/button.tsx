import type { ComponentChildren } from "preact";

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
