import type { ComponentChildren } from "preact";
import { PIECE_LENGTH } from "../../engine/piece.ts";
import type { Size } from "../../engine/well.ts";
import type { Fit, Layout } from "../render/layout.ts";
import { nameOfGame } from "../ui/language/puzzles.ts";
import { Frame } from "./frame.tsx";
import { NextPanels } from "./next-panels.tsx";
import { ScorePanels } from "./score-panels.tsx";
import type { WellProps } from "./well.tsx";

/** In rem. */
const NEXT_JEWEL = { sides: 2.5, bar: 1.3, strip: 2.4 };

/** The style for the well's parent element, since the dialogs beside the well are placed by it too. */
export function soloStyle(size: Size, layout: Layout) {
  return { ...wellStyle(size, layout), "--left": `${layout.left}px`, "--top": `${layout.top}px` };
}

export function wellStyle({ width, height }: Size, layout: Fit) {
  return {
    "--cell": `${layout.cell}px`,
    "--columns": width,
    "--rows": height,
    "--rows-above-rim": PIECE_LENGTH,
    "--frame-side": layout.frameSide,
    "--frame-top": layout.frameTop,
  };
}

interface SoloWellProps extends WellProps {
  readonly layout: Layout;
  /** What the game is called, if not by its mode. */
  readonly name?: string;
  /** Shown inside the well. */
  readonly inWell?: ComponentChildren;
  /** Shown with the next piece. */
  readonly children?: ComponentChildren;
}

/** A well and its panels, whether it is played or watched. */
export function SoloWell({ well, layout, name, inWell, children }: SoloWellProps) {
  return (
    <div class="well-box">
      <Frame well={well} layout={layout}>
        {inWell}
      </Frame>
      <div class="panels">
        <ScorePanels well={well} name={name ?? nameOfGame(well.context.setup)} />
        <NextPanels well={well} jewelSize={NEXT_JEWEL[layout.panels]}>
          {children}
        </NextPanels>
      </div>
    </div>
  );
}
