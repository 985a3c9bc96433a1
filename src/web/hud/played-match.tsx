import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { viewport } from "../browser/viewport.ts";
import { touchControlsOf } from "../gameplay/bind-controls.ts";
import type { WellView } from "../gameplay/well-view.ts";
import { entryOf } from "../storage/lessons.ts";
import { settings } from "../storage/settings.ts";
import { CommandButton } from "./command-button.tsx";
import { LessonTask } from "./lesson.tsx";
import { AttackButton, Coaching, type PersonProps } from "./match-coaching.tsx";
import { MatchWells, useMatchLayout } from "./match-wells.tsx";
import { Pace } from "./pace.tsx";
import { type GameProps, PlayArea, Restarting } from "./play-area.tsx";
import { TouchButtons } from "./touch-buttons.tsx";

interface PlayedMatchProps extends GameProps {
  readonly isCovered?: boolean;
  readonly underName?: (well: WellView) => ComponentChildren;
  /** The dialogs. */
  readonly children: ComponentChildren;
}

/** A match that people at this screen play. */
export function PlayedMatch({ game, isCovered, underName, children }: PlayedMatchProps) {
  const { view, people } = game;
  const lesson = useMemo(() => entryOf(view.setup)?.lesson, [view]);
  const isAlone = people.length === 1;
  const hasButtons = settings.value.touchButtons && isAlone;
  const layout = useMatchLayout(view, viewport.value, hasButtons);
  /** A bot's well gets none of these. */
  const forPerson = (show: (props: PersonProps) => ComponentChildren) => (well: WellView) => {
    const person = people.find((seat) => seat.well === well.index);
    return person && show({ well, person, isAlone });
  };

  return (
    <main class={hasButtons ? "game match with-buttons" : "game match"}>
      <PlayArea game={game} cell={layout.own.cell} isCovered={isCovered}>
        <MatchWells
          view={view}
          layout={layout}
          underName={underName}
          inWell={forPerson((props) => (
            <>
              <Restarting game={game} />
              {settings.value.showsPace && <Pace well={props.well} />}
              {lesson ? <LessonTask game={game} lesson={lesson} /> : <Coaching {...props} />}
            </>
          ))}
          inCorner={forPerson((props) => <AttackButton {...props} />)}
        >
          <CommandButton game={game} command="pause" />
        </MatchWells>
        {hasButtons && <TouchButtons seats={touchControlsOf(game)} />}
      </PlayArea>
      {children}
    </main>
  );
}
