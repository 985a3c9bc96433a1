// What a scene's `host.tsx` gives: the opponent who lives there. Rung N is the host of scene N.

import type { FunctionComponent } from "preact";
import type { Language } from "../../formats/languages.ts";

export type Mood = "calm" | "pleased" | "shocked" | "worried" | "won" | "lost";

/** When a host speaks. `attack` is a heavy one of its own, and `hit` is one against it. */
export type Occasion = "start" | "attack" | "hit" | "danger" | "won" | "lost";

export type Lines = Record<Language, Record<Occasion, readonly string[]>>;

export interface Host {
  /** A `Figure` from `host-parts.tsx`. It looks to the left, where the player's well is. */
  readonly Portrait: FunctionComponent<{ readonly mood: Mood }>;
  readonly lines: Lines;
  /** The fewest rows that it boasts of sending. */
  readonly heavyRows: number;
}
