import { useLayoutEffect, useState } from "preact/hooks";
import type { Ending } from "../../../engine/game.ts";
import { placesOf } from "../../../engine/match.ts";
import { OPPONENT_NAMES, RUNGS } from "../../../modes/options.ts";
import { firstRung, isParty, sharesScreen } from "../../../modes/seats.ts";
import { modeSetup } from "../../../modes/setup.ts";
import { isTask } from "../../../modes/table.ts";
import { confirmedState } from "../../../runner/runner.ts";
import { dispatch } from "../../gameplay/bind-controls.ts";
import { leaveGame, leavesToTitle, replaceGame } from "../../gameplay/current-game.ts";
import { summaryOf } from "../../gameplay/played-game.ts";
import { canUndo } from "../../gameplay/undo.ts";
import { MatchOutcome } from "../../hud/match-outcome.tsx";
import { PartyOutcome } from "../../hud/party-outcome.tsx";
import type { GameProps } from "../../hud/play-area.tsx";
import { ReplayButtons } from "../../hud/replay-buttons.tsx";
import { menusNeed } from "../../input/menu-presses.ts";
import { commandFor, type Press } from "../../input/presses.ts";
import { guardAgainst } from "../../input/stray-presses.ts";
import { isDailyTry } from "../../storage/daily.ts";
import { entryOf } from "../../storage/lessons.ts";
import { Button } from "../../ui/button.tsx";
import { CopyButton } from "../../ui/copy-button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { AcceptHint } from "../../ui/hints.tsx";
import { messages } from "../../ui/language/current.ts";
import { winnerInWords } from "../../ui/language/players.ts";
import { Menu } from "../../ui/menu.tsx";
import { previousScreen } from "../../ui/router/router.ts";
import { StorageWarning } from "../../ui/storage-warning.tsx";
import { reviewWords } from "../review/words.ts";
import { isWorthJoiningFor, JoinButton } from "./board-places.tsx";
import { PuzzleButtons, PuzzleOutcome } from "./puzzle-results.tsx";
import { ChallengeButton, RaceBestButton, RaceOutcome } from "./race.tsx";
import { dailyResult, SoloOutcome } from "./solo-outcome.tsx";

export interface ResultsProps extends GameProps {
  readonly ending: Ending;
}

export function Results({ game, ending }: ResultsProps) {
  const review = reviewWords.value;
  const { results: say, commands, back } = messages.value;
  const { setup, runner, wells } = game.view;
  const isLesson = Boolean(entryOf(setup)?.lesson);
  const match = isLesson ? null : confirmedState(runner).match;
  const places = match && placesOf(match);
  const isLocked = wells.some(({ hud }) => !hud.finished.value);
  // The player is still pressing keys as the game ends, and may go on after the lock.
  const [hasJustEnded] = useState(isLocked);
  useLayoutEffect(() => {
    if (hasJustEnded) guardAgainst("any");
  }, [isLocked]);
  const isPuzzle = isTask(setup);
  const race = setup.ghost && <RaceOutcome game={game} ghost={setup.ghost} />;
  const summary = summaryOf(game);
  const isDaily = isDailyTry(summary);
  const offersToJoin = isWorthJoiningFor(summary);

  function undoOnItsKey(press: Press): boolean {
    const undoes = commandFor(press) === "undo" && canUndo(game) && !menusNeed(press.code);
    if (undoes) dispatch(game, "undo");
    return undoes;
  }

  return (
    <Dialog
      kind="results"
      heading={places ? winnerInWords(places, setup) : say.endings[ending]}
      setup={setup}
      body={
        <>
          {match &&
            (isParty(setup) ? (
              <PartyOutcome game={game} match={match} />
            ) : (
              <MatchOutcome view={game.view} match={match} />
            ))}
          {isPuzzle && <PuzzleOutcome game={game} ending={ending} />}
          {isPuzzle && race}
          {!match && !isPuzzle && (
            <SoloOutcome game={game} ending={ending}>
              {race}
            </SoloOutcome>
          )}
          <StorageWarning />
        </>
      }
    >
      <Menu
        ignoresSpace={match !== null || sharesScreen(setup)}
        isLocked={isLocked}
        onBack={leaveGame}
        intercept={undoOnItsKey}
      >
        {isPuzzle ? (
          <PuzzleButtons game={game} ending={ending} />
        ) : (
          <AgainButtons game={game} ending={ending} />
        )}
        {canUndo(game) && <Button onPress={() => dispatch(game, "undo")}>{commands.undo}</Button>}
        <Button onPress={leaveGame}>
          {previousScreen() === "review" ? review.backToIt : leavesToTitle() ? say.menu : back}
        </Button>
        {!isLesson && !match && <ChallengeButton game={game} />}
        {/* A race sets no record, so in Daily it would waste a try at the same pieces. */}
        {!isDaily && <RaceBestButton game={game} />}
        {offersToJoin && <JoinButton summary={summary} />}
        {!isLesson && <ReplayButtons game={game} />}
        {isDaily && <CopyButton label={say.copyResult} text={() => dailyResult(game)} />}
      </Menu>
    </Dialog>
  );
}

/** After a win on the ladder, the next opponent comes first. */
function AgainButtons({ game, ending }: ResultsProps) {
  const { results, versus } = messages.value;
  const { setup } = game.view;
  const { mode, rules } = setup;
  const opponent = isParty(setup) ? null : firstRung(setup);
  const skill = ending === "won" && opponent !== null && RUNGS.find((level) => level > opponent);
  return (
    <>
      {skill && (
        <Button onPress={() => replaceGame(modeSetup(mode, { skill }))}>
          {versus.next(OPPONENT_NAMES[skill])}
        </Button>
      )}
      <Button onPress={() => replaceGame(setup)}>
        {rules.versus ? versus.rematch : results.playAgain}
        <AcceptHint />
      </Button>
    </>
  );
}
