import { messages } from "../../language/current.ts";
import { ControlList } from "../../parts/hints.tsx";
import type { Play } from "../../play/play.ts";
import type { Lesson } from "../../puzzles/catalogue.ts";

/** What to do, and with which keys. It stands clear of the jewels that matter: in a full well, at the foot. */
export function LessonTask({ play, lesson }: { readonly play: Play; readonly lesson: Lesson }) {
  if (play.paused.value || play.ending.value) return null;
  const { board, height } = play.setup.rules;
  return (
    <div class={board.length > height / 2 ? "panel lesson low" : "panel lesson"}>
      <p role="status">
        <strong>{messages.value.puzzles.lessons[lesson.name].name}.</strong>{" "}
        {messages.value.puzzles.lessons[lesson.name].task}
      </p>
      <ControlList only={lesson.cycles ? ["move", "cycleUp", "hardDrop"] : ["move", "hardDrop"]} />
    </div>
  );
}
