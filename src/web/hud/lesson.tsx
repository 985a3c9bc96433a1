import { hasFixedPieces } from "../../engine/rules.ts";
import type { Lesson } from "../storage/lessons.ts";
import { ControlList, HINTED_PIECES } from "../ui/hints.tsx";
import { wordsOfLesson } from "../ui/language/lessons.ts";
import type { GameProps } from "./play-area.tsx";

/** What to do, and with which keys. It stands clear of the jewels that matter: in a full well, at the foot. */
export function LessonTask({ game: { view }, lesson }: GameProps & { readonly lesson: Lesson }) {
  const { board, height, versus } = view.setup.rules;
  const isFixed = hasFixedPieces(view.setup.rules);
  // With random pieces the stacks will need the room.
  const isPast = !isFixed && view.own.hud.piecesPlayed.value >= HINTED_PIECES;
  if (view.status.value === "paused" || view.ending.value || isPast) return null;
  const { name, task } = wordsOfLesson(lesson, view.setup);
  const keys = versus
    ? (["hardDrop", "attack"] as const)
    : (["move", ...(lesson.cycles ? (["cycleUp"] as const) : []), "hardDrop"] as const);
  return (
    <div class={board.length > height / 2 && !versus ? "panel lesson low" : "panel lesson"}>
      <p role="status">
        <strong>{name}.</strong> {task}
      </p>
      {!lesson.stage && isFixed && <ControlList only={keys} />}
    </div>
  );
}
