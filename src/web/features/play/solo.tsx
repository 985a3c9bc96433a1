import { untracked } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { measureOf } from "../../../modes/ranking.ts";
import { isTask, MODES } from "../../../modes/table.ts";
import { viewport } from "../../browser/viewport.ts";
import { touchControlsOf } from "../../gameplay/bind-controls.ts";
import { summaryOf } from "../../gameplay/played-game.ts";
import { LensButton } from "../../hud/lens-button.tsx";
import { Pace } from "../../hud/pace.tsx";
import { type GameProps, PlayArea, Restarting } from "../../hud/play-area.tsx";
import { SoloWell, soloStyle } from "../../hud/solo-well.tsx";
import { TouchButtons } from "../../hud/touch-buttons.tsx";
import { currentOwner } from "../../hud/turns.tsx";
import { deviceInUse } from "../../input/presses.ts";
import { layoutOf } from "../../render/layout.ts";
import { isDailyTry, tryNumber } from "../../storage/daily.ts";
import { allGames } from "../../storage/history.ts";
import { entryOf } from "../../storage/lessons.ts";
import { historyIsOpen } from "../../storage/open.ts";
import { settings } from "../../storage/settings.ts";
import { ControlList, HINTED_PIECES, SeatControls } from "../../ui/hints.tsx";
import { formatNumber, messages } from "../../ui/language/current.ts";
import { nameOfGame } from "../../ui/language/puzzles.ts";
import { formatMerit } from "../../ui/language/times.ts";
import { onDemand } from "../../ui/on-demand.tsx";
import { DiagonalTip } from "./diagonal-tip.tsx";
import { GameDialogs } from "./dialogs.tsx";
import { GameButtons } from "./game-buttons.tsx";
import { bestBefore } from "./standing.ts";

const MIN_ROWS_FOR_HINTS = 12;

const HintOverlay = onDemand(async () => (await import("./hint.tsx")).HintOverlay);
const LessonTask = onDemand(async () => (await import("../../hud/lesson.tsx")).LessonTask);
const Outline = onDemand(async () => (await import("./hint.tsx")).Outline);
const GhostPanel = onDemand(async () => (await import("./race.tsx")).GhostPanel);
const Splits = onDemand(async () => (await import("./splits.tsx")).Splits);

/** A game in one well. */
export function SoloScreen({ game }: GameProps) {
  const { setup, own } = game.view;
  const { rules, ghost } = setup;
  const room = viewport.value;
  const { touchButtons } = settings.value;
  const layout = useMemo(
    () => layoutOf(rules, room, touchButtons, ghost !== undefined),
    [rules, room, touchButtons, ghost],
  );
  const lesson = useMemo(() => entryOf(setup)?.lesson, [setup]);
  const dailyTry = useMemo(() => {
    const summary = summaryOf(game);
    return isDailyTry(summary) ? tryNumber(untracked(allGames), summary) : 0;
  }, [game, historyIsOpen.value]);
  const hasHints = MODES[setup.mode].help.hint !== null;

  return (
    <main
      class={`game panels-${layout.panels} ${touchButtons ? "cramped" : ""} ${ghost ? "racing" : ""}`}
      style={soloStyle(rules, layout)}
    >
      <PlayArea game={game} cell={layout.cell}>
        <SoloWell
          well={own}
          layout={layout}
          name={
            dailyTry > 1
              ? `${nameOfGame(setup)} · ${messages.value.moreModes.tryNumber(dailyTry)}`
              : nameOfGame(setup)
          }
          inWell={
            <>
              <Restarting game={game} />
              {settings.value.showsPace && <Pace well={own} />}
              {!layout.hasLegend && !lesson && <FirstHints game={game} />}
              {lesson && <LessonTask game={game} lesson={lesson} />}
              {lesson?.outline && <Outline game={game} cell={layout.cell} moves={lesson.outline} />}
              {!isTask(setup) && rules.board.length === 0 && <DiagonalTip game={game} />}
              {hasHints && <HintOverlay game={game} cell={layout.cell} />}
            </>
          }
        >
          {ghost ? <GhostPanel game={game} ghost={ghost} layout={layout} /> : <BestPanel game={game} />}
          {setup.goal?.kind === "jewels" && !ghost && <Splits game={game} target={setup.goal.jewels} />}
          <GameButtons game={game} />
          {MODES[setup.mode].help.lens && (
            <div class="game-buttons lens-switch">
              <LensButton context={game.view} tabIndex={-1} />
            </div>
          )}
          {layout.hasLegend && <PlayerControls game={game} hasHelp={hasHints} />}
        </SoloWell>
        {touchButtons && <TouchButtons seats={touchControlsOf(game)} />}
      </PlayArea>
      <GameDialogs game={game}>{!layout.hasLegend && <PlayerControls game={game} />}</GameDialogs>
    </main>
  );
}

/** Where two people take turns, it lists the keys of the one to play. */
function PlayerControls({
  game: { view, people },
  hasHelp = false,
}: GameProps & { readonly hasHelp?: boolean }) {
  const seat = people.length > 1 && deviceInUse.value !== "touch" ? currentOwner(view.own) : null;
  return seat === null ? <ControlList hasHelp={hasHelp} /> : <SeatControls seat={seat} hasAttack={false} />;
}

function FirstHints({ game }: GameProps) {
  const { setup, status, own } = game.view;
  const { board, flashRows, height } = setup.rules;
  const hasRoom = board.length === 0 && flashRows === null && height >= MIN_ROWS_FOR_HINTS;
  const isEarly = own.hud.piecesPlayed.value < HINTED_PIECES;
  if (!hasRoom || !isEarly || status.value === "paused" || game.hint.value || settings.value.touchButtons)
    return null;
  return (
    <div class="first-hints">
      <PlayerControls game={game} />
    </div>
  );
}

/** The record to beat. Once it is beaten, it turns gold and follows the score. */
function BestPanel({ game }: GameProps) {
  const best = useMemo(() => bestBefore(game), [game, historyIsOpen.value]);
  if (best === null) return null;
  const score = game.view.own.hud.shownScore.value;
  const isBeaten = measureOf(best.mode) === "score" && score > best.score;
  return (
    <section class={isBeaten ? "panel best beaten" : "panel best"}>
      <h2 class="label">{messages.value.game.best}</h2>
      <p>{isBeaten ? formatNumber(score) : formatMerit(best)}</p>
    </section>
  );
}
