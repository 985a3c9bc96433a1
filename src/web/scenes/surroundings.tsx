import { useState } from "preact/hooks";
import { reducedMotion } from "../storage/appearance.ts";
import type { Picture } from "./picture.ts";
import { currentPicture } from "./scenes.ts";

/** The scene behind every screen. A new one fades in over the one before. */
export function Backdrop() {
  const latest = currentPicture.value;
  const [settled, setSettled] = useState(latest);
  const layers = new Set([reducedMotion.value ? latest : settled, latest]);
  if (latest === undefined) return null;
  return (
    <div class="surroundings" aria-hidden="true">
      {[...layers].map(
        (layer: Picture | undefined) =>
          layer && (
            <div
              key={layer}
              onAnimationEnd={({ target, currentTarget }) => target === currentTarget && setSettled(layer)}
            >
              <layer.Surroundings />
            </div>
          ),
      )}
    </div>
  );
}
