import { SKILL_LEVELS } from "../../../bot/skills.ts";
import type { Ending } from "../../../engine/game.ts";
import { menusNeed } from "../../input/menu-presses.ts";
import { commandFor, type Press } from "../../input/presses.ts";
import { messages } from "../../language/current.ts";
import { OPPONENT_NAMES, winnerInWords } from "../../language/players.ts";
import { cameFrom, goBack, openGame, openReplay, openReview } from "../../navigation.ts";
import { Button } from "../../parts/button.tsx";
import { CopyButton } from "../../parts/copy-button.tsx";
import { Dialog } from "../../parts/dialog.tsx";
import { AcceptHint } from "../../parts/hints.tsx";
import { Menu } from "../../parts/menu.tsx";
import { obey } from "../../play/hands.ts";
import { type Play, replayOfPlay } from "../../play/play.ts";
import { computerSetup } from "../../play/setup.ts";
import { canUndo } from "../../play/undo.ts";
import { entryOf } from "../../puzzles/catalogue.ts";
import { saveReplayFile } from "../../records/files.ts";
import { historyFailed } from "../../records/history.ts";
import { MatchOutcome } from "../match/outcome.tsx";
import { PuzzleButtons, PuzzleOutcome } from "./puzzle-results.tsx";
import { dailyResult, isTodays, SoloOutcome } from "./solo-outcome.tsx";

export function Results({ play, ending }: { readonly play: Play; readonly ending: Ending }) {
  const { results: say, files, commands, review, records, back } = messages.value;
  const { match } = play;
  const { opponent } = play.setup;
  const entry = entryOf(play.setup);
  const isPuzzle = play.setup.mode === "puzzle";

  function undoOnItsKey(press: Press): boolean {
    const undoes = commandFor(press) === "undo" && canUndo(play) && !menusNeed(press.code);
    if (undoes) obey(play, "undo");
    return undoes;
  }

  return (
    <Dialog
      kind="results"
      heading={match ? winnerInWords(ending === "won" ? 0 : 1, opponent) : say.endings[ending]}
      setup={play.setup}
      body={
        <>
          {match && <MatchOutcome play={play} match={match} />}
          {entry && <PuzzleOutcome play={play} />}
          {!match && !entry && <SoloOutcome play={play} ending={ending} />}
          {historyFailed.value && (
            <p class="note" role="alert">
              {records.notSaved}
            </p>
          )}
        </>
      }
    >
      {/* Deaf at first, because the player is still hitting keys as the game ends. */}
      <Menu
        ignoresSpace={match !== null}
        deaf={!play.readout.finished.value}
        onBack={goBack}
        intercept={undoOnItsKey}
      >
        {isPuzzle ? <PuzzleButtons play={play} /> : <AgainButtons play={play} />}
        {canUndo(play) && <Button onPress={() => obey(play, "undo")}>{commands.undo}</Button>}
        <Button onPress={goBack}>
          {cameFrom() === "review" ? review.backToIt : cameFrom() ? back : say.menu}
        </Button>
        <Button onPress={() => openReview(replayOfPlay(play))}>{review.heading}</Button>
        {!isPuzzle && <Button onPress={() => openReplay(replayOfPlay(play))}>{say.watch}</Button>}
        <button
          type="button"
          class="button"
          data-testid="save-replay"
          onClick={() => saveReplayFile(replayOfPlay(play))}
        >
          {files.saveReplay}
        </button>
        {isTodays(play) && <CopyButton label={say.copyResult} text={() => dailyResult(play)} />}
      </Menu>
    </Dialog>
  );
}

/** After a win on the ladder, the next rung comes first. */
function AgainButtons({ play: { setup, match, ending } }: { readonly play: Play }) {
  const { results, versus } = messages.value;
  const { opponent } = setup;
  const nextRung =
    ending.value === "won" && opponent !== null && SKILL_LEVELS.find((rung) => rung > opponent);
  return (
    <>
      {nextRung && (
        <Button onPress={() => openGame(computerSetup(nextRung))}>
          {versus.next(OPPONENT_NAMES[nextRung])}
        </Button>
      )}
      <Button onPress={() => openGame(setup)}>
        {match ? versus.rematch : results.playAgain}
        <AcceptHint />
      </Button>
    </>
  );
}
