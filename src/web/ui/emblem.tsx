import type { SkillLevel } from "../../modes/options.ts";

/** Strokes in a square from -10 to 10: a snail, a spark, a pomegranate, a tower and a star. */
const EMBLEMS: Record<SkillLevel, { readonly hue: number; readonly path: string }> = {
  1: {
    hue: 150,
    path: "M-8 5.5H3q3.5 0 3.5-4V-3M5-6l1.5 3L8.5-6M-2 5.5a5 5 0 1 1 5-5a3.7 3.7 0 0 1-7.4 0a2.2 2.2 0 0 1 4.4 0",
  },
  2: { hue: 95, path: "M2.5-8.5L-5 1.5h4.2L-2.5 8.5L5-1.5H0.8z" },
  3: {
    hue: 20,
    path: "M-2-4.3a6.3 6.3 0 1 0 4 0L3.2-8L1.2-6.8L0-8.5L-1.2-6.8L-3.2-8zM-2.3 1h0.1M2.2 1h0.1M0 4h0.1",
  },
  4: {
    hue: 240,
    path: "M-4 8.5V-2h8V8.5M-6 8.5H6M-2.3-2v-3.5h4.6V-2M-1.5-5.5L0-9l1.5 3.5M-1.3 4.5V2a1.3 1.3 0 0 1 2.6 0v2.5z",
  },
  5: { hue: 310, path: "M-6-6H6V6H-6zM0-8.5L8.5 0L0 8.5L-8.5 0zM-1.5 0a1.5 1.5 0 1 0 3 0a1.5 1.5 0 1 0-3 0" },
};

export function Emblem({ opponent }: { readonly opponent: SkillLevel }) {
  const { hue, path } = EMBLEMS[opponent];
  return (
    <svg class="emblem" aria-hidden="true" viewBox="-13 -13 26 26" style={{ "--hue": hue }}>
      <circle r={12.5} />
      <path d={path} />
    </svg>
  );
}
