import { useLayoutEffect } from "preact/hooks";
import { openGame } from "../../gameplay/current-game.ts";
import { allGames } from "../../storage/history.ts";
import { entries } from "../../storage/lessons.ts";
import { historyIsOpen } from "../../storage/open.ts";
import { changeSettings, settings } from "../../storage/settings.ts";
import { recentOf } from "../../storage/tables.ts";
import { messages } from "../../ui/language/current.ts";
import { currentScreen, openScreen } from "../../ui/router/router.ts";

/** Read once at start-up, so that the offer stands for the whole of one visit. */
const wasOffered = settings.peek().lessonsOffered;

/** If the lessons cannot be fetched, their screen says so. */
async function startLessons(): Promise<void> {
  await import("../../gameplay/lesson-catalogue.ts").catch(() => undefined);
  // The player may have gone elsewhere meanwhile.
  if (currentScreen.peek() !== "title") return;
  const [first] = entries.peek();
  openScreen("puzzles");
  if (first) openGame(first.setup);
}

/** One more button on a new player's first title, until they have played. */
export function LessonOffer() {
  const say = messages.value.title;
  const isOffered = !wasOffered && historyIsOpen.value && recentOf(allGames()).length === 0;
  useLayoutEffect(() => {
    if (isOffered) changeSettings({ lessonsOffered: true });
  }, [isOffered]);
  if (!isOffered) return null;
  return (
    <button type="button" class="button continue" data-opens="puzzles" onClick={startLessons}>
      {say.newHere} <small>{say.lessons}</small>
    </button>
  );
}
