import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { PIECE_LENGTH } from "../../../engine/piece.ts";
import { reducedMotion } from "../../appearance.ts";
import { Arch } from "../../parts/arch.tsx";
import { Night } from "../../parts/night.tsx";
import { displayPacing, fallBehind } from "../../play/pacing.ts";
import type { Play } from "../../play/play.ts";
import type { Fit } from "../../render/layout.ts";
import { swayOf } from "../../render/sway.ts";
import { Banners } from "./banners.tsx";
import { Well } from "./well.tsx";

/** Each level brings the next, as OKLCH hues. */
const SKIES = [275, 300, 325, 355, 220, 250];

interface FrameProps {
  readonly play: Play;
  readonly layout: Fit;
  /** Shown in the well, behind the jewels. */
  readonly children: ComponentChildren;
}

/** The well in its arch: all that swings when the well is knocked. */
export function Frame({ play, layout, children }: FrameProps) {
  const { width, height } = play.game.rules;
  const frame = useRef<HTMLDivElement>(null);
  const halos = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    const { scene, clock, readout } = play;
    // In whole device pixels, so that the jewels stay sharp.
    const length = (cells: number) =>
      `${(Math.round(cells * layout.cellInDevicePixels) * layout.cell) / layout.cellInDevicePixels}px`;
    // Even setting a style to what it is costs time, and these seldom change.
    const shown = new Map<string, string>();
    function restyle(element: HTMLElement | null, name: string, value: string): void {
      if (shown.get(name) !== value) element?.style.setProperty(name, value);
      shown.set(name, value);
    }
    return play.frames.subscribe(() => {
      const { x, y } = reducedMotion.value ? { x: 0, y: 0 } : swayOf(scene, scene.now + clock.fraction);
      restyle(frame.current, "translate", `${length(x)} ${length(y)}`);
      restyle(halos.current, "--warmth", scene.warmth.toFixed(2));
      frame.current?.classList.toggle("in-danger", readout.inDanger.value);
    });
  }, [play, layout]);

  useLayoutEffect(
    () =>
      play.readout.level.subscribe((level) => {
        // Set on the frame, it would restyle every stone and star.
        for (const part of frame.current?.querySelectorAll<SVGElement>(".tinted") ?? [])
          part.style.setProperty("--sky", String(SKIES[level % SKIES.length]));
        fallBehind(displayPacing);
      }),
    [play, layout],
  );

  // Some hundreds of shapes, which a pause or a new game need not go through again.
  const scenery = useMemo(
    () =>
      layout.hasArch ? (
        <Arch width={width} height={height} />
      ) : (
        <svg
          class="view"
          aria-hidden="true"
          viewBox={`${-width / 2} ${-PIECE_LENGTH} ${width} ${height + PIECE_LENGTH}`}
        >
          <Night half={width / 2} top={-PIECE_LENGTH} floor={height} />
        </svg>
      ),
    [layout.hasArch, width, height],
  );

  return (
    <>
      <div ref={halos}>
        <div class="halo" />
        <div class="halo" />
      </div>
      <div class={layout.hasArch ? "frame" : "frame bare"} ref={frame}>
        {scenery}
        <div class="lanes" />
        {children}
        <Banners play={play} />
        <Well play={play} cell={layout.cellInDevicePixels} />
      </div>
    </>
  );
}
