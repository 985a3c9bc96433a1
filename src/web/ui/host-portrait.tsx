import { itemAt } from "../../engine/lists.ts";
import type { Rung } from "../../modes/options.ts";
import type { Host, Mood, Occasion } from "../scenes/host.ts";
import { chunksByScene } from "../scenes/scenes.ts";
import { Face } from "./face.tsx";
import { language } from "./language/current.ts";

const HOSTS = chunksByScene(import.meta.glob<Host>("../scenes/*/host.tsx", { import: "host" }));

/** Fetches an opponent's portrait and lines. Undefined until they are here. */
export function hostOf(rung: Rung): Host | undefined {
  const chunk = HOSTS.get(rung);
  chunk?.load();
  return chunk?.content.value;
}

/** An opponent, large. The small face stands in if its scene has no host, or that cannot be fetched. */
export function HostPortrait({ rung, mood }: { readonly rung: Rung; readonly mood: Mood }) {
  const host = hostOf(rung);
  const isMissing = HOSTS.get(rung)?.hasFailed.value ?? true;
  return (
    <div class="portrait" data-mood={mood}>
      {host && <host.Portrait mood={mood} />}
      {isMissing && <Face opponent={rung} mood={mood} />}
    </div>
  );
}

interface BubbleProps {
  readonly rung: Rung;
  readonly occasion: Occasion;
  /** Picks one of the occasion's lines. The next number picks the next. */
  readonly turn: number;
}

export function Bubble({ rung, occasion, turn }: BubbleProps) {
  const lines = hostOf(rung)?.lines[language.value][occasion];
  return lines ? (
    <p class="bubble" data-occasion={occasion}>
      {itemAt(lines, turn % lines.length)}
    </p>
  ) : null;
}
