import type { Goal } from "../../../engine/rules.ts";
import { formatNumber, messages } from "../../language/current.ts";
import { goalInWords } from "../../language/puzzles.ts";
import { formatTime } from "../../language/times.ts";
import { useLive, useLiveText, writeText } from "../../parts/use-live.ts";
import { LAST_TICKS } from "../../play/cues.ts";
import type { Play } from "../../play/play.ts";

export function ScorePanels({ play, name }: { readonly play: Play; readonly name: string }) {
  const { title, rules } = play.setup;
  return (
    <div class="side left">
      <header>
        <p class="logo">Columnas</p>
        <p class="label">{name}</p>
        {title && <p class="position-title">{title}</p>}
      </header>
      <dl class="panel figures">
        <Score play={play} />
        {rules.goal ? <PuzzleFigures play={play} goal={rules.goal} /> : <LevelFigures play={play} />}
      </dl>
    </div>
  );
}

function Score({ play: { readout } }: { readonly play: Play }) {
  const counting = useLive(readout.shownScore, (element: HTMLElement, score) => {
    const text = formatNumber(score);
    writeText(element, text);
    element.parentElement?.style.setProperty("--digits", String(text.length));
  });
  const exact = useLiveText(readout.score, String);
  return (
    <div class="score">
      <dt class="label">{messages.value.game.score}</dt>
      <dd>
        <span aria-hidden="true" ref={counting} />
        <span class="unseen" data-testid="score" ref={exact} />
      </dd>
    </div>
  );
}

function LevelFigures({ play }: { readonly play: Play }) {
  return (
    <>
      <Level play={play} />
      {play.readout.clock.peek() === null ? <JewelCount play={play} /> : <Clock play={play} />}
    </>
  );
}

function Level({ play: { game, readout } }: { readonly play: Play }) {
  const say = messages.value.game;
  const { jewelsPerLevel } = game.rules;
  const level = useLiveText(readout.level, formatNumber);
  const progress = useLive(readout.jewels, (bar: HTMLProgressElement, jewels) => {
    bar.value = jewels % bar.max;
  });
  return (
    <div>
      <dt class="label">{say.level}</dt>
      <dd>
        <span ref={level} />
        {jewelsPerLevel !== null && (
          <progress max={jewelsPerLevel} aria-label={say.toNextLevel} ref={progress} />
        )}
      </dd>
    </div>
  );
}

function JewelCount({ play }: { readonly play: Play }) {
  const jewels = useLiveText(play.readout.jewels, formatNumber);
  return (
    <div>
      <dt class="label">{messages.value.game.jewels}</dt>
      <dd ref={jewels} />
    </div>
  );
}

function Clock({ play: { game, readout } }: { readonly play: Play }) {
  const time = useLive(readout.clock, (element: HTMLElement, clock) => {
    const ticks = clock ?? 0;
    writeText(element, formatTime(ticks));
    element.classList.toggle("short", game.rules.timeLimit !== null && ticks <= LAST_TICKS);
  });
  return (
    <div class="clock">
      <dt class="label">{messages.value.results.time}</dt>
      <dd ref={time} />
    </div>
  );
}

function PuzzleFigures({ play, goal }: { readonly play: Play; readonly goal: Goal }) {
  const say = messages.value.game;
  return (
    <>
      <div class="goal">
        <dt class="label">{say.goal}</dt>
        <dd>{goalInWords(goal)}</dd>
      </div>
      <div>
        <dt class="label">{say.pieces}</dt>
        <dd>{formatNumber(play.game.rules.pieces.length - play.readout.piecesPlayed.value)}</dd>
      </div>
    </>
  );
}
