import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { PIECE_LENGTH } from "../../engine/piece.ts";
import { hasLens } from "../gameplay/lens.ts";
import { shakeAt } from "../render/animation.ts";
import type { Fit } from "../render/layout.ts";
import { reducedMotion } from "../storage/appearance.ts";
import { Arch, SlimArch } from "../ui/arch.tsx";
import { Night } from "../ui/night.tsx";
import { onDemand } from "../ui/on-demand.tsx";
import { Banners } from "./banners.tsx";
import { TurnSigns } from "./turns.tsx";
import type { WellProps } from "./well.tsx";
import { Well } from "./well.tsx";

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
    return context.frames.on(() => {
      const { x, y } = reducedMotion.peek()
        ? { x: 0, y: 0 }
        : shakeAt(animation, animation.now + context.clock.fraction);
      frame.current?.style.setProperty("translate", `${length(x)} ${length(y)}`);
      halo.current?.style.setProperty("--glow", animation.glow.toFixed(2));
    });
  }, [well, layout]);

  // The scenery has hundreds of shapes, so it is not rendered again.
  const scenery = useMemo(
    () =>
      layout.hasArch ? (
        <Arch width={width} height={height} />
      ) : (
        <>
          <svg
            class="view"
            aria-hidden="true"
            viewBox={`${-width / 2} ${-PIECE_LENGTH} ${width} ${height + PIECE_LENGTH}`}
          >
            <Night half={width / 2} top={-PIECE_LENGTH} floor={height} />
          </svg>
          <SlimArch width={width} height={height} />
        </>
      ),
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
        <TurnSigns well={well} />
        {children}
        <Banners well={well} />
        <Well well={well} cell={layout.cellInDevicePixels} />
        {hasLens(context) && <Lens well={well} cell={layout.cell} />}
      </div>
    </>
  );
}
