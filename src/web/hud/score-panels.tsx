// Each figure is a component of its own, so that a change renders that figure alone.

import { isPuzzleGoal, type PuzzleGoal } from "../../engine/rules.ts";
import { LAST_TICKS } from "../render/cues.ts";
import { formatNumber, messages } from "../ui/language/current.ts";
import { goalInWords } from "../ui/language/puzzles.ts";
import { formatTime } from "../ui/language/times.ts";
import type { WellProps } from "./well.tsx";

export function ScorePanels({ well, name }: WellProps & { readonly name: string }) {
  const { title, goal } = well.context.setup;
  return (
    <div class="side left">
      <header>
        <p class="logo">Columnas</p>
        <p class="label">{name}</p>
        {title && <p class="position-title">{title}</p>}
      </header>
      <dl class="panel figures">
        <Score well={well} />
        {isPuzzleGoal(goal) ? <PuzzleFigures well={well} goal={goal} /> : <LevelFigures well={well} />}
      </dl>
    </div>
  );
}

function Score({ well: { hud } }: WellProps) {
  const counted = formatNumber(hud.shownScore.value);
  return (
    <div class="score">
      <dt class="label">{messages.value.game.score}</dt>
      <dd style={{ "--digits": counted.length }}>
        <span aria-hidden="true">{counted}</span>
        <span class="unseen" data-testid="score">
          {hud.score.value}
        </span>
      </dd>
    </div>
  );
}

function LevelFigures({ well }: WellProps) {
  const {
    goal,
    rules: { pieceLimit },
  } = well.context.setup;
  if (pieceLimit !== null) return <ChainFigures well={well} pieces={pieceLimit} />;
  return (
    <>
      {goal?.kind === "jewels" ? <JewelsLeft well={well} target={goal.jewels} /> : <Level well={well} />}
      {well.hud.clock.peek() === null ? <JewelCount well={well} /> : <Clock well={well} />}
    </>
  );
}

function Level({ well: { context, hud } }: WellProps) {
  const say = messages.value.game;
  const { jewelsPerLevel } = context.setup.rules;
  return (
    <div>
      <dt class="label">{say.level}</dt>
      <dd>
        <span>{formatNumber(hud.level.value)}</span>
        {jewelsPerLevel !== null && (
          <progress
            max={jewelsPerLevel}
            value={hud.jewels.value % jewelsPerLevel}
            aria-label={say.toNextLevel}
          />
        )}
      </dd>
    </div>
  );
}

function JewelsLeft({ well: { hud }, target }: WellProps & { readonly target: number }) {
  const say = messages.value.game;
  return (
    <div class="clock">
      <dt class="label">{say.toGo}</dt>
      <dd>
        <span>{formatNumber(Math.max(target - hud.jewels.value, 0))}</span>
        <progress max={target} value={hud.jewels.value} aria-label={say.jewels} />
      </dd>
    </div>
  );
}

function ChainFigures({ well, pieces }: WellProps & { readonly pieces: number }) {
  return (
    <>
      <div class="clock">
        <dt class="label">{messages.value.game.chain}</dt>
        <dd>×{well.hud.longestChain.value}</dd>
      </div>
      <PiecesLeft well={well} pieces={pieces} />
    </>
  );
}

function PiecesLeft({ well, pieces }: WellProps & { readonly pieces: number }) {
  return (
    <div class="clock">
      <dt class="label">{messages.value.game.pieces}</dt>
      <dd>{formatNumber(pieces - well.hud.piecesPlayed.value)}</dd>
    </div>
  );
}

function JewelCount({ well: { hud } }: WellProps) {
  return (
    <div>
      <dt class="label">{messages.value.game.jewels}</dt>
      <dd>{formatNumber(hud.jewels.value)}</dd>
    </div>
  );
}

function Clock({ well: { context, hud } }: WellProps) {
  const ticks = hud.clock.value ?? 0;
  const isShort = context.setup.rules.timeLimit !== null && ticks <= LAST_TICKS;
  return (
    <div class="clock">
      <dt class="label">{messages.value.results.time}</dt>
      <dd class={isShort ? "short" : undefined}>{formatTime(ticks)}</dd>
    </div>
  );
}

function PuzzleFigures({ well, goal }: WellProps & { readonly goal: PuzzleGoal }) {
  const say = messages.value.game;
  return (
    <>
      <div class="goal">
        <dt class="label">{say.goal}</dt>
        <dd>{goalInWords(goal)}</dd>
      </div>
      <PiecesLeft well={well} pieces={well.context.setup.rules.pieceLimit ?? 0} />
    </>
  );
}
