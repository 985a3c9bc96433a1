import { messages } from "../../language/current.ts";
import { ControlList } from "../../parts/hints.tsx";
import type { Play } from "../../play/play.ts";
import type { Lesson } from "../../puzzles/catalogue.ts";

/** What to do, and with which keys. It stands clear of the jewels that matter: in a full well, at the foot. */
export function LessonTask({ play, lesson }: { readonly play: Play; readonly lesson: Lesson }) {
  if (play.paused.value || play.ending.value) return null;
  const needsCycle = !["move", "diagonal", "longLines", "magic"].includes(lesson);
  return (
    <div class={lesson === "danger" ? "panel lesson low" : "panel lesson"}>
      <p role="status">{messages.value.puzzles.lessons[lesson].task}</p>
      <ControlList only={needsCycle ? ["move", "cycleUp", "hardDrop"] : ["move", "hardDrop"]} />
    </div>
  );
}
