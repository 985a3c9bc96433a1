import { SKILL_LEVELS } from "../../../bot/skills.ts";
import type { Ending } from "../../../engine/game.ts";
import { TICKS_PER_SECOND } from "../../../engine/rules.ts";
import { menusNeed } from "../../input/menu-presses.ts";
import { commandFor, type Press } from "../../input/presses.ts";
import { formatNumber, messages } from "../../language/current.ts";
import { OPPONENT_NAMES, winnerInWords } from "../../language/players.ts";
import { formatMerit, formatTime } from "../../language/times.ts";
import { goBack, isRetry, openGame, openReplay, openReview } from "../../navigation.ts";
import { Button } from "../../parts/button.tsx";
import { CopyButton } from "../../parts/copy-button.tsx";
import { Dialog } from "../../parts/dialog.tsx";
import { Figures } from "../../parts/figures.tsx";
import { AcceptHint } from "../../parts/hints.tsx";
import { Menu } from "../../parts/menu.tsx";
import { obey } from "../../play/hands.ts";
import { type Play, replayOfPlay } from "../../play/play.ts";
import { computerSetup } from "../../play/setup.ts";
import { canUndo } from "../../play/undo.ts";
import { dateOfSeed, streakOf } from "../../records/daily.ts";
import { saveReplayFile } from "../../records/files.ts";
import { allGames, historyFailed } from "../../records/history.ts";
import { tableOf } from "../../records/tables.ts";
import { MatchOutcome } from "../match/outcome.tsx";

export function Results({ play, ending }: { readonly play: Play; readonly ending: Ending }) {
  const { results: say, files, commands, review, records, versus } = messages.value;
  const { match } = play;
  const { opponent } = play.setup;
  const nextRung = ending === "won" && opponent !== null && SKILL_LEVELS.find((rung) => rung > opponent);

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
          {match ? <MatchOutcome play={play} match={match} /> : <Outcome play={play} ending={ending} />}
          {historyFailed.value && (
            <p class="note" role="alert">
              {records.notSaved}
            </p>
          )}
        </>
      }
    >
      {/* Deaf at first, because the player is still hitting keys as the game ends. */}
      <Menu deaf={!play.readout.value.finished} onBack={goBack} intercept={undoOnItsKey}>
        {nextRung && (
          <Button onPress={() => openGame(computerSetup(nextRung))}>
            {versus.next(OPPONENT_NAMES[nextRung])}
          </Button>
        )}
        <Button onPress={() => openGame(play.setup)}>
          {match ? versus.rematch : say.playAgain}
          <AcceptHint />
        </Button>
        <Button onPress={goBack}>{isRetry() ? review.backToIt : say.menu}</Button>
        <Button onPress={() => openReview(replayOfPlay(play))}>{review.heading}</Button>
        <Button onPress={() => openReplay(replayOfPlay(play))}>{say.watch}</Button>
        <button
          type="button"
          class="button"
          data-testid="save-replay"
          onClick={() => saveReplayFile(replayOfPlay(play))}
        >
          {files.saveReplay}
        </button>
        {isTodays(play) && <CopyButton label={say.copyResult} text={() => dailyResult(play)} />}
        {canUndo(play) && <Button onPress={() => obey(play, "undo")}>{commands.undo}</Button>}
      </Menu>
    </Dialog>
  );
}

function Outcome({ play, ending }: { readonly play: Play; readonly ending: Ending }) {
  const { results: say, game: labels } = messages.value;
  const { score, ticks, pieces, jewels, longestChain } = play.game;
  const standing = play.standing.value;
  const pace = Math.round((100 * pieces * TICKS_PER_SECOND) / Math.max(ticks, 1)) / 100;
  const unranked = isTodays(play) ? `${say.unranked}: ${say.retry}` : say.unranked;
  const figures = [
    [labels.level, formatNumber(play.readout.value.level)],
    [labels.jewels, formatNumber(jewels)],
    [say.longestChain, formatNumber(longestChain)],
    ending === "cleared"
      ? ([labels.score, formatNumber(score)] as const)
      : ([say.time, formatTime(ticks)] as const),
    [say.pace, formatNumber(pace)],
    [say.place, standing ? say.placeOf(formatNumber(standing.place), formatNumber(standing.of)) : unranked],
  ] as const;
  return (
    <>
      <div>
        <p class="final-score">
          <span class="unseen">{ending === "cleared" ? say.time : labels.score} </span>
          {formatMerit({ ending, ticks, score, wins: null })}
        </p>
        {standing?.place === 1 && <p class="new-best">{say.newBest}</p>}
        {play.setup.mode === "daily" && <Streak />}
      </div>
      <Figures figures={figures} />
    </>
  );
}

function isTodays({ setup }: Play): boolean {
  return tableOf(setup) === "daily.0";
}

function Streak() {
  const days = streakOf(allGames(), Date.now());
  return days > 0 ? <p class="news">{messages.value.moreModes.streak(days)}</p> : null;
}

function dailyResult({ game, recorder, standing }: Play): string {
  const { results: say, moreModes, modes } = messages.value;
  return [
    `Columnas · ${modes.daily} ${dateOfSeed(recorder.seed)}${standing.value ? "" : ` (${say.retry})`}`,
    say.shared(formatNumber(game.score), game.longestChain),
    moreModes.streak(streakOf(allGames(), Date.now())),
  ].join("\n");
}
