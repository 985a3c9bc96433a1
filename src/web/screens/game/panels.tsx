import { useMemo } from "preact/hooks";
import { makePiece } from "../../../engine/piece.ts";
import type { Goal } from "../../../engine/rules.ts";
import { formatNumber, messages } from "../../language/current.ts";
import { ControlList } from "../../parts/hints.tsx";
import { Icon } from "../../parts/icon.tsx";
import { Jewels } from "../../parts/jewels.tsx";
import { SoundButton } from "../../parts/sound-button.tsx";
import { type Play, pause } from "../../play/play.ts";

export function ScorePanels({ play }: { readonly play: Play }) {
  const { modes } = messages.value;
  const { mode, title, rules } = play.setup;
  return (
    <div class="side left">
      <header>
        <p class="logo">Columnas</p>
        <p class="label">{modes[mode]}</p>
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
  const { score } = play.readout.value;
  const shown = formatNumber(play.shownScore.value);
  return (
    <div class="score">
      <dt class="label">{say.score}</dt>
      <dd style={{ "--digits": shown.length }}>
        <span aria-hidden="true">{shown}</span>
        <span class="unseen" data-testid="score">
          {score}
        </span>
      </dd>
    </div>
  );
}

function LevelFigures({ play }: { readonly play: Play }) {
  const say = messages.value.game;
  const { level, jewels } = play.readout.value;
  const { jewelsPerLevel } = play.game.rules;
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
      <div>
        <dt class="label">{say.jewels}</dt>
        <dd>{formatNumber(jewels)}</dd>
      </div>
    </>
  );
}

function PuzzleFigures({ play, goal }: { readonly play: Play; readonly goal: Goal }) {
  const say = messages.value.game;
  return (
    <>
      <div class="goal">
        <dt class="label">{say.goal}</dt>
        <dd>{goal.kind === "clear" ? say.clearGoal : say.chainGoal(goal.steps)}</dd>
      </div>
      <div>
        <dt class="label">{say.pieces}</dt>
        <dd>{formatNumber(play.game.rules.pieces.length - play.readout.value.piecesPlayed)}</dd>
      </div>
    </>
  );
}

interface NextPanelsProps {
  readonly play: Play;
  /** In rem. */
  readonly jewelSize: number;
  readonly canPause: boolean;
  readonly hasLegend: boolean;
}

export function NextPanels({ play, jewelSize, canPause, hasLegend }: NextPanelsProps) {
  const { game: say, commands } = messages.value;
  return (
    <div class="side right">
      <section class="panel next">
        <h2 class="label">{say.next}</h2>
        <NextPiece play={play} size={jewelSize} />
      </section>
      <Best play={play} />
      {/* While they can be pressed, Enter and Space belong to the game, and the keyboard has its own keys for these. */}
      <div class="game-buttons">
        <button
          type="button"
          class="button icon-button pause-button"
          aria-label={commands.pause}
          tabIndex={-1}
          disabled={!canPause}
          onClick={() => pause(play)}
        >
          <Icon name="pause" />
        </button>
        <SoundButton tabIndex={-1} />
      </div>
      {hasLegend && <ControlList />}
    </div>
  );
}

function NextPiece({ play, size }: { readonly play: Play; readonly size: number }) {
  const next = play.paused.value ? null : play.readout.value.next;
  const rows = useMemo(() => [...(next === null ? "..." : makePiece(next))], [next]);
  return <Jewels rows={rows} size={size} />;
}

/** Once it is beaten, it turns gold and follows the score. */
function Best({ play }: { readonly play: Play }) {
  const best = play.best.value;
  if (!best?.score) return null;
  const shownScore = play.shownScore.value;
  return (
    <section class={best.isNew || shownScore > best.score ? "panel best beaten" : "panel best"}>
      <h2 class="label">{messages.value.game.best}</h2>
      <p>{formatNumber(Math.max(best.score, shownScore))}</p>
    </section>
  );
}
