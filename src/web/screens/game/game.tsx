import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { PIECE_LENGTH } from "../../../engine/piece.ts";
import { soundGame } from "../../audio/game-sound.ts";
import { pollPads } from "../../input/pads.ts";
import { messages } from "../../language/current.ts";
import { openGame } from "../../navigation.ts";
import { bindHands } from "../../play/hands.ts";
import { runLoop } from "../../play/loop.ts";
import type { Play } from "../../play/play.ts";
import { layoutOf } from "../../render/layout.ts";
import { settings } from "../../storage/settings.ts";
import { viewport } from "../../viewport.ts";
import { Announcer } from "./announcer.tsx";
import { Frame } from "./frame.tsx";
import { NextPanels, ScorePanels } from "./panels.tsx";
import { Pause } from "./pause.tsx";
import { Results } from "./results.tsx";
import { TouchButtons } from "./touch-buttons.tsx";

/** In rem. */
const NEXT_JEWEL = { sides: 2.5, bar: 1.3, strip: 2.4 };

export function GameScreen({ play }: { readonly play: Play }) {
  const { rules } = play.game;
  const room = viewport.value;
  const { touchButtons } = settings.value;
  const layout = useMemo(() => layoutOf(rules, room, touchButtons), [rules, room, touchButtons]);
  const latestLayout = useRef(layout);
  latestLayout.current = layout;
  const paused = play.paused.value;
  const ending = play.ending.value;
  const playing = !paused && ending === null;

  useLayoutEffect(
    () => (paused ? undefined : runLoop(play, { poll: pollPads, restart: () => openGame(play.setup) })),
    [play, paused],
  );
  useLayoutEffect(
    () => (playing ? bindHands(play, () => latestLayout.current.cell) : undefined),
    [play, playing],
  );

  useLayoutEffect(() => soundGame(play), [play]);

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
    <main class={`game panels-${layout.panels} ${touchButtons ? "with-buttons" : ""}`} style={style}>
      <h1 class="unseen">Columnas: {messages.value.modes[play.setup.mode]}</h1>
      <div class="field" inert={!playing}>
        <div class="stage">
          <Frame play={play} layout={layout} />
          <div class="panels">
            <ScorePanels play={play} />
            <NextPanels
              play={play}
              jewelSize={NEXT_JEWEL[layout.panels]}
              canPause={playing}
              hasLegend={layout.hasLegend}
            />
          </div>
        </div>
        {touchButtons && <TouchButtons play={play} />}
      </div>
      {paused && <Pause play={play} listsControls={!layout.hasLegend} />}
      {ending && <Results play={play} ending={ending} />}
      <Announcer play={play} />
    </main>
  );
}
