import { useLayoutEffect, useMemo } from "preact/hooks";
import { PIECE_LENGTH } from "../../engine/piece.ts";
import { bindGameKeys } from "../input/game-keys.ts";
import { openGame } from "../navigation.ts";
import { Arch } from "../parts/arch.tsx";
import { runLoop } from "../play/loop.ts";
import { type Play, pause } from "../play/play.ts";
import { layoutOf } from "../render/layout.ts";
import { viewport } from "../viewport.ts";
import { Banners } from "./banners.tsx";
import { NextPanels, ScorePanels } from "./panels.tsx";
import { Pause } from "./pause.tsx";
import { Results } from "./results.tsx";
import { Well } from "./well.tsx";

export function GameScreen({ play }: { readonly play: Play }) {
  const { rules } = play.game;
  const room = viewport.value;
  const layout = useMemo(() => layoutOf(rules, room), [rules, room]);
  const paused = play.paused.value;
  const ending = play.ending.value;
  const playing = !paused && ending === null;

  useLayoutEffect(() => (paused ? undefined : runLoop(play, () => openGame(play.setup))), [play, paused]);
  useLayoutEffect(
    () => (playing ? bindGameKeys(play.controls, () => pause(play)) : undefined),
    [play, playing],
  );

  const style = {
    "--left": `${layout.left}px`,
    "--top": `${layout.top}px`,
    "--cell": `${layout.cell}px`,
    "--columns": rules.width,
    "--rows": rules.height,
    "--rows-above-rim": PIECE_LENGTH,
    "--frame-side": layout.frameSide,
    "--frame-top": layout.frameTop,
  };
  return (
    <main class={`game panels-${layout.panels}`} style={style}>
      <div class={layout.hasArch ? "stage" : "stage bare"}>
        {layout.hasArch && <Arch width={rules.width} height={rules.height} />}
        <div class="lanes" />
        <Banners play={play} />
        <Well play={play} cell={layout.cellInDevicePixels} />
        <div class="panels">
          <ScorePanels play={play} />
          <NextPanels play={play} jewelSize={layout.panels === "bar" ? 1.45 : 2.5} canPause={playing} />
        </div>
      </div>
      {paused && <Pause play={play} />}
      {ending && <Results play={play} ending={ending} />}
    </main>
  );
}
