import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { effectOf } from "../../../bot/move-effect.ts";
import type { Observation } from "../../../bot/observation.ts";
import type { Trace } from "../../../bot/trace.ts";
import { padded } from "../../../engine/board.ts";
import { makePiece } from "../../../engine/piece.ts";
import { ROW } from "../../../engine/rules.ts";
import { soloGame } from "../../../engine/state.ts";
import { modeSetup } from "../../../modes/setup.ts";
import { disposeAll } from "../../browser/events.ts";
import { viewport } from "../../browser/viewport.ts";
import { createGameView, type GameView, isAtRest, stepView } from "../../gameplay/game-view.ts";
import { runLoop } from "../../gameplay/loop.ts";
import { resetWell } from "../../gameplay/well-view.ts";
import { WellCanvas } from "../../hud/well.tsx";
import { Jewels } from "../../ui/jewels.tsx";
import { moveInWords } from "../../ui/language/moves.ts";
import { GhostJewels } from "../../ui/step-marks.tsx";
import { reviewWords } from "./words.ts";

/** In ticks: how long the piece hangs over its column, so that the eye finds it. */
const HOVER = 30;
/** Slower than a game, so that each step can be followed. */
const SPEED = 0.7;

/** A game of one piece, which enters over its column and is dropped there. */
function replayOfMove({ width, height, board }: Observation, { piece, column, row }: Trace): GameView {
  const setup = modeSetup("practice", { gravity: false });
  const rules = {
    ...setup.rules,
    width,
    height,
    entryRow: height - 1,
    board,
    pieces: [piece],
    pieceLimit: 1,
  };
  const view = createGameView({ ...setup, rules }, 0, () => ({
    read: ({ tick }) => (tick === HOVER ? ["hardDrop"] : []),
  }));
  stepView(view);
  Object.assign(soloGame(view.runner.state).phase, { column, y: (row + 1) * ROW });
  resetWell(view.own);
  view.speed.value = SPEED;
  return view;
}

function captionOf(observation: Observation, trace: Trace, wins: boolean): string {
  const say = reviewWords.value;
  const { kind, to } = effectOf(observation, trace, wins);
  if (kind === "loses" || kind === "blocksNext") return say[kind];
  if (trace.steps > 0) return say.setOff(trace.steps);
  return to > 1 ? say.leftWaiting(to) : say.noClear;
}

interface MovePictureProps {
  readonly label: string;
  readonly observation: Observation;
  readonly trace: Trace;
  readonly wins: boolean;
  /** How many rows are shown, and a cell's side in CSS pixels. */
  readonly rows: number;
  readonly cell: number;
  readonly crushRows: number;
  /** The move is played out each time that this changes. At 0 it is only shown. */
  readonly showing: number;
}

/** One move: played out, and then at rest with its piece framed. */
export function MovePicture(props: MovePictureProps) {
  const { label, observation, trace, wins, rows, cell, crushRows, showing } = props;
  const [view, setView] = useState<GameView | null>(null);
  useLayoutEffect(() => {
    if (showing === 0) return setView(null);
    const playing = replayOfMove(observation, trace);
    setView(playing);
    return disposeAll(
      runLoop(playing),
      playing.frames.on(() => isAtRest(playing) && setView(null)),
    );
  }, [trace, showing]);
  const board = useMemo(() => padded(observation.board, observation.width, rows), [observation, rows]);
  return (
    <figure style={{ "--cell": `${cell}px` }}>
      <figcaption class="label">{label}</figcaption>
      <div role="img" aria-label={moveInWords(trace)} class={view ? "playing" : undefined}>
        <Jewels rows={board} size={cell / viewport.value.rem} />
        {rows >= observation.height && (
          <div class="rim" style={{ bottom: `${observation.height * cell}px` }} />
        )}
        {view ? (
          <WellCanvas well={view.own} cell={Math.round(cell * viewport.value.pixelRatio)} />
        ) : (
          <div class="marks">
            <GhostJewels at={trace} letters={makePiece(trace.piece)} cell={cell} kind="planned" />
          </div>
        )}
      </div>
      {crushRows > 0 && <div class="crush-rows" style={{ "--rows": crushRows }} />}
      <p class="note">{captionOf(observation, trace, wins)}</p>
    </figure>
  );
}
