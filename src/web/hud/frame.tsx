import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { PIECE_LENGTH } from "../../engine/piece.ts";
import type { Size } from "../../engine/well.ts";
import { hasLens } from "../gameplay/lens.ts";
import { shakeAt } from "../render/animation.ts";
import type { Fit } from "../render/layout.ts";
import { currentPicture, moment } from "../scenes/scenes.ts";
import { reducedMotion } from "../storage/appearance.ts";
import { onDemand } from "../ui/on-demand.tsx";
import { Banners } from "./banners.tsx";
import { TurnSigns } from "./turns.tsx";
import { Well, type WellProps } from "./well.tsx";

/** The sky's OKLCH hue at each level, round and round. */
const SKIES = [275, 300, 325, 355, 220, 250];

const Lens = onDemand(async () => (await import("./lens.tsx")).Lens);

interface FrameProps extends WellProps {
  readonly layout: Fit;
  /** Shown in the well, behind the jewels. */
  readonly children: ComponentChildren;
}

/** The well in its arch: all that shakes when a piece lands hard. */
export function Frame({ well, layout, children }: FrameProps) {
  const { context, animation, hud } = well;
  const { width, height } = context.setup.rules;
  const frame = useRef<HTMLDivElement>(null);
  const halo = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // In whole device pixels, so that the jewels stay sharp.
    const length = (cells: number) =>
      `${(Math.round(cells * layout.cellInDevicePixels) * layout.cell) / layout.cellInDevicePixels}px`;
    let shown = "";
    return context.frames.on(() => {
      const { x, y } = reducedMotion.peek()
        ? { x: 0, y: 0 }
        : shakeAt(animation, animation.now + context.clock.fraction);
      const [translate, glow] = [`${length(x)} ${length(y)}`, animation.glow.toFixed(2)];
      // Most frames change neither, and setting a style is slow.
      if (translate + glow === shown) return;
      shown = translate + glow;
      frame.current?.style.setProperty("translate", translate);
      halo.current?.style.setProperty("--glow", glow);
    });
  }, [well, layout]);

  // The scenery has hundreds of shapes, so it is not rendered again.
  const scenery = useMemo(
    () => <Scenery width={width} height={height} hasArch={layout.hasArch} />,
    [layout.hasArch, width, height],
  );
  return (
    <>
      <div class="halo" ref={halo} />
      <div
        class={`frame ${layout.hasArch ? "" : "bare"} ${hud.inDanger.value ? "in-danger" : ""}`}
        style={{ "--sky": SKIES[hud.level.value % SKIES.length] }}
        ref={frame}
      >
        {scenery}
        <div class="lanes" />
        <Answer well={well} />
        <TurnSigns well={well} />
        {children}
        <Banners well={well} />
        <Well well={well} cell={layout.cellInDevicePixels} />
        {hasLens(context) && <Lens well={well} cell={layout.cell} />}
      </div>
    </>
  );
}

function Scenery({ width, height, hasArch }: Size & { readonly hasArch: boolean }) {
  if (currentPicture.value === undefined) return null;
  const { Frame: WholeFrame, SlimFrame, View } = currentPicture.value;
  if (hasArch) return <WholeFrame width={width} height={height} />;
  return (
    <>
      <svg
        class="view"
        aria-hidden="true"
        viewBox={`${-width / 2} ${-PIECE_LENGTH} ${width} ${height + PIECE_LENGTH}`}
      >
        <View half={width / 2} top={-PIECE_LENGTH} floor={height} />
      </svg>
      <SlimFrame width={width} height={height} />
    </>
  );
}

/** The scene's answer to a long chain, or to an emptied well. */
function Answer({ well: { index, context } }: WellProps) {
  const SceneAnswer = currentPicture.value?.Answer;
  const now = moment.value;
  if (SceneAnswer === undefined || now?.well !== index) return null;
  const { width, height } = context.setup.rules;
  return (
    <div key={now.kind} class="answer" aria-hidden="true">
      <SceneAnswer moment={now.kind} width={width} height={height} />
    </div>
  );
}
