import type { Goal } from "../../../engine/rules.ts";
import { formatNumber, messages } from "../../language/current.ts";
import { goalInWords } from "../../language/puzzles.ts";
import { formatTime } from "../../language/times.ts";
import { useDerived } from "../../parts/use-derived.ts";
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

function Score({ play }: { readonly play: Play }) {
  const say = messages.value.game;
  // It changes all through a chain, so only the text node is updated.
  const shown = useDerived(play, () => formatNumber(play.readout.shownScore.value));
  const digits = useDerived(play, () => shown.value.length);
  return (
    <div class="score">
      <dt class="label">{say.score}</dt>
      <dd style={{ "--digits": digits.value }}>
        <span aria-hidden="true">{shown}</span>
        <span class="unseen" data-testid="score">
          {play.readout.score}
        </span>
      </dd>
    </div>
  );
}

function LevelFigures({ play }: { readonly play: Play }) {
  const say = messages.value.game;
  const level = play.readout.level.value;
  const jewels = play.readout.jewels.value;
  const clock = play.readout.clock.value;
  const { jewelsPerLevel, timeLimit } = play.game.rules;
  return (
    <>
      <div>
        <dt class="label">{say.level}</dt>
        <dd>
          {formatNumber(level)}
          {jewelsPerLevel !== null && (
            <progress max={jewelsPerLevel} value={jewels % jewelsPerLevel} aria-label={say.toNextLevel} />
          )}
        </dd>
      </div>
      {clock === null ? (
        <div>
          <dt class="label">{say.jewels}</dt>
          <dd>{formatNumber(jewels)}</dd>
        </div>
      ) : (
        <div class={timeLimit !== null && clock <= LAST_TICKS ? "clock short" : "clock"}>
          <dt class="label">{messages.value.results.time}</dt>
          <dd>{formatTime(clock)}</dd>
        </div>
      )}
    </>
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
