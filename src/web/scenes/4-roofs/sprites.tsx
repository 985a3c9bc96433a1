// The small things that move. Each is an element of its own, placed from its parent's origin in `--unit`s.

export interface SpriteProps {
  readonly x: number;
  readonly y: number;
  readonly size: number;
  /** Its place in a sequence, which delays it. */
  readonly turn?: number;
}

export function spriteStyle({ x, y, size, turn = 0 }: SpriteProps) {
  return { "--x": x, "--y": y, "--size": size, "--turn": turn };
}

/** A bronze bell under the tall wooden yoke that balances it. It turns about its middle. */
export function Bell(props: SpriteProps) {
  return (
    <svg
      class="roofs-sprite roofs-bell"
      style={spriteStyle(props)}
      viewBox="-50 -50 100 100"
      aria-hidden="true"
    >
      <path fill="#582816" d="M-26 3v-10q13-1 14-11q-7-12 4-15h16q11 3 4 15q1 10 14 11V3z" />
      <path fill="#311" d="M-7-35h2V6h-2M5-35h2V6H5M-2 40h4v2a4 4 0 1 1-4 0" />
      <path fill="#7d4a26" d="M-25 41q10-9 11-25Q-13 4 0 4t14 12q1 16 11 25q-25 5-50 0" />
      <path fill="#c07c2c" d="M0 4q13 0 14 12q1 16 11 25q-10 2-22 2q3-26-3-39" />
      <path
        fill="none"
        stroke="#ffd084"
        stroke-width="1.4"
        d="M-13 15q13 3 26 0M-20 35q20 4 40 0M3 5q10 1 11 11q1 16 11 25q-25 5-50 0M8-33q11 3 4 15q1 10 14 11"
      />
    </svg>
  );
}

/** A swift, or a dove, as the styles colour it. */
export function Bird(props: SpriteProps) {
  return (
    <svg
      class="roofs-sprite roofs-bird"
      style={spriteStyle(props)}
      viewBox="-20 -20 40 40"
      aria-hidden="true"
    >
      <path d="M3-8q3 0 2 5q9-2 15 7Q11 0 3 3L1 9l1 8-4-6-6 4 5-7V1q-8-5-17-4Q-9-10 0-4q0-4 3-4" />
    </svg>
  );
}
