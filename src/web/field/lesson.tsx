import { messages } from "../language/current.ts";
import type { Lesson } from "../puzzles/catalogue.ts";
import { ControlList } from "../ui/hints.tsx";
import type { GameProps } from "./field.tsx";

/** What to do, and with which keys. It stands clear of the jewels that matter: in a full well, at the foot. */
export function LessonTask({ game: { view }, lesson }: GameProps & { readonly lesson: Lesson }) {
  if (view.status.value === "paused" || view.ending.value) return null;
  const { board, height, versus } = view.setup.rules;
  const keys = versus
    ? (["hardDrop", "attack"] as const)
    : (["move", ...(lesson.cycles ? (["cycleUp"] as const) : []), "hardDrop"] as const);
  return (
    <div class={board.length > height / 2 && !versus ? "panel lesson low" : "panel lesson"}>
      <p role="status">
        <strong>{messages.value.puzzles.lessons[lesson.name].name}.</strong>{" "}
        {messages.value.puzzles.lessons[lesson.name].task}
      </p>
      <ControlList only={keys} />
    </div>
  );
}
