import { useMemo } from "preact/hooks";
import { messages } from "../../language/current.ts";
import { ControlList, HINTED_PIECES } from "../../parts/hints.tsx";
import { useDerived } from "../../parts/use-derived.ts";
import type { Play } from "../../play/play.ts";
import { hasHelp } from "../../play/setup.ts";
import { entryOf } from "../../puzzles/catalogue.ts";
import { layoutOf } from "../../render/layout.ts";
import { settings } from "../../storage/settings.ts";
import { viewport } from "../../viewport.ts";
import { Announcer } from "./announcer.tsx";
import { GameButtons } from "./game-buttons.tsx";
import { Hint } from "./hint.tsx";
import { LessonTask } from "./lesson.tsx";
import { Pause } from "./pause.tsx";
import { Results } from "./results.tsx";
import { Stage, stageStyle } from "./stage.tsx";
import { TouchButtons } from "./touch-buttons.tsx";
import { useRunning } from "./use-running.ts";

const LEAST_ROWS_FOR_HINTS = 12;

export function GameScreen({ play }: { readonly play: Play }) {
  const { rules } = play.game;
  const room = viewport.value;
  const { touchButtons } = settings.value;
  const layout = useMemo(() => layoutOf(rules, room, touchButtons), [rules, room, touchButtons]);
  const field = useRunning(play, layout.cell);
  const paused = play.paused.value;
  const ending = play.ending.value;
  const lesson = useMemo(() => entryOf(play.setup)?.lesson, [play.setup]);
  return (
    <main
      class={`game panels-${layout.panels} ${touchButtons ? "cramped" : ""}`}
      style={stageStyle(rules, layout)}
    >
      <h1 class="unseen">Columnas: {messages.value.modes[play.setup.mode]}</h1>
      <div {...field}>
        <Stage
          play={play}
          layout={layout}
          hints={
            <>
              {!layout.hasLegend && <FirstHints play={play} />}
              {lesson && <LessonTask play={play} lesson={lesson} />}
              {hasHelp(play.setup) && <Hint play={play} cell={layout.cell} />}
            </>
          }
        >
          <GameButtons play={play} />
          {layout.hasLegend && <ControlList hasHelp={hasHelp(play.setup)} />}
        </Stage>
        {touchButtons && <TouchButtons play={play} />}
      </div>
      {paused && <Pause play={play} listsControls={!layout.hasLegend} />}
      {ending && <Results play={play} ending={ending} />}
      <Announcer play={play} />
    </main>
  );
}

function FirstHints({ play }: { readonly play: Play }) {
  const { board, flashRows, height } = play.game.rules;
  const hasRoom = board.length === 0 && flashRows === null && height >= LEAST_ROWS_FOR_HINTS;
  const isEarly = useDerived(play, () => play.readout.piecesPlayed.value < HINTED_PIECES).value;
  if (!hasRoom || !isEarly || play.paused.value || play.hint.value || settings.value.touchButtons)
    return null;
  return (
    <div class="first-hints">
      <ControlList />
    </div>
  );
}
