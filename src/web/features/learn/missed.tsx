import { useLayoutEffect, useState } from "preact/hooks";
import { isPuzzleGoal } from "../../../engine/rules.ts";
import { ownWell } from "../../../modes/seats.ts";
import { reviewJob, runJob } from "../../gameplay/bot/client.ts";
import { openGame } from "../../gameplay/current-game.ts";
import { allGames } from "../../storage/history.ts";
import { addMissed, GAMES_SEARCHED, hasSearched, missedChains } from "../../storage/missed.ts";
import { loadReplay } from "../../storage/saved-game.ts";
import { recentOf } from "../../storage/tables.ts";
import { Button } from "../../ui/button.tsx";
import { messages } from "../../ui/language/current.ts";
import { lessonWords } from "../../ui/language/lessons.ts";
import { goalInWords } from "../../ui/language/puzzles.ts";
import { Menu } from "../../ui/menu.tsx";
import { Pager, pageOf } from "../../ui/pager.tsx";
import { goBack } from "../../ui/router/router.ts";
import { Thumbnail } from "../../ui/thumbnail.tsx";

const CHAINS_A_PAGE = 10;

/** Reviews the latest games that have not been looked through, one at a time. Returns true while it is at work. */
function useSearch(): boolean | "failed" {
  const [skipped, setSkipped] = useState<readonly string[]>([]);
  const [hasFailed, setFailed] = useState(false);
  const game = recentOf(allGames())
    .filter(({ hasReplay, puzzle, ending }) => hasReplay && puzzle === null && ending !== null)
    .slice(0, GAMES_SEARCHED)
    .find(({ id }) => !hasSearched(id) && !skipped.includes(id));
  useLayoutEffect(() => {
    if (game === undefined) return undefined;
    const cancel = loadReplay(game.id).then(
      (replay) =>
        runJob(
          reviewJob(replay, ownWell(replay), () => undefined),
          ({ missed }) => addMissed(game.id, missed),
          () => setFailed(true),
        ),
      () => setSkipped([...skipped, game.id]),
    );
    return () => cancel.then((stop) => stop?.());
  }, [game?.id]);
  return hasFailed ? "failed" : game !== undefined;
}

/** The player's own missed chains, as a pack of puzzles. */
export function Missed() {
  const say = lessonWords.value.course;
  const { coach, back } = messages.value;
  const puzzles = missedChains().reverse();
  const page = pageOf(puzzles, CHAINS_A_PAGE);
  const search = useSearch();
  return (
    <main class="page settings-page">
      <div class="panel settings shelf">
        <h1>{say.missed}</h1>
        <Menu onBack={goBack} key={puzzles.length > 0}>
          <p class="note" role="status">
            {search === "failed"
              ? coach.failed
              : search
                ? say.searching
                : puzzles.length > 0
                  ? say.aboutMissed
                  : say.noneMissed}
          </p>
          {puzzles.length > CHAINS_A_PAGE && <Pager page={page} />}
          <ul class="games">
            {page.items.map(({ text, setup }) => (
              <li key={text} class="own-puzzle">
                <button type="button" class="button" onClick={() => openGame(setup)}>
                  <Thumbnail board={setup.rules.board} width={setup.rules.width} side={4.2} />
                  <strong>{isPuzzleGoal(setup.goal) && goalInWords(setup.goal)}</strong>
                </button>
              </li>
            ))}
          </ul>
          <div class="foot">
            <Button onPress={goBack}>{back}</Button>
          </div>
        </Menu>
      </div>
    </main>
  );
}
