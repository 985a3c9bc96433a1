import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { reducedMotion } from "../storage/appearance.ts";
import type { Picture } from "./picture.ts";
import { currentPicture } from "./scenes.ts";

/** The scene behind every screen. A new one fades in over the one before. */
export function Backdrop() {
  const latest = currentPicture.value;
  const [settled, setSettled] = useState(latest);
  const fades = !reducedMotion.value && settled !== undefined && latest !== undefined;
  useLayoutEffect(() => {
    if (!fades) setSettled(latest);
  }, [fades, latest]);
  if (latest === undefined) return null;
  const layers = new Set(fades ? [settled, latest] : [latest]);
  return (
    <div class="surroundings" aria-hidden="true">
      {[...layers].map((picture) => (
        <Layer key={picture} picture={picture} onFadedIn={() => setSettled(picture)} />
      ))}
    </div>
  );
}

function Layer({ picture, onFadedIn }: { readonly picture: Picture; readonly onFadedIn: () => void }) {
  // A scene has thousands of shapes, so it is rendered once.
  const drawing = useMemo(() => <picture.Surroundings />, [picture]);
  return (
    <div onAnimationEnd={({ target, currentTarget }) => target === currentTarget && onFadedIn()}>
      {drawing}
    </div>
  );
}
