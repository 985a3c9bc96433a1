import { useState } from "preact/hooks";
import type { TurningPoint } from "../../../bot/review.ts";
import { makePiece, PIECE_LENGTH } from "../../../engine/piece.ts";
import { seatsInWell, seatWithTurn, takesTurns } from "../../../modes/seats.ts";
import type { Setup } from "../../../modes/setup.ts";
import { viewport } from "../../browser/viewport.ts";
import { reducedMotion } from "../../storage/appearance.ts";
import { IconButton } from "../../ui/button.tsx";
import { Jewels } from "../../ui/jewels.tsx";
import { formatNumber, messages } from "../../ui/language/current.ts";
import { nameOfPlayer } from "../../ui/language/players.ts";
import { MovePicture } from "./move-picture.tsx";
import { reviewWords } from "./words.ts";

/** The room for each picture, and the largest cell, in rem. */
const ROOM = { width: 10.6, height: 16, cell: 2 };
/** In rem: what stands above and below the pictures on a short screen, and the least that they shrink to. */
const SHORT = { taken: 14.5, least: 9 };
/** The same where review.css puts the words above the pictures, which is up to this width in pixels. */
const NARROW = { taken: 31, least: 14, width: 480 };

interface ComparisonProps {
  readonly point: TurningPoint;
  readonly setup: Setup;
}

/** The move that was played beside the better one, and the difference in words. */
export function Comparison({ point, setup }: ComparisonProps) {
  const say = reviewWords.value;
  const { rules } = setup;
  const player = takesTurns(setup) ? seatWithTurn(seatsInWell(setup, 0), point.index) : null;
  const { observation, played, better } = point;
  const crushRows = rules.height - observation.height;
  const rows = Math.max(
    observation.board.length,
    played.row + PIECE_LENGTH + 1,
    better.row + PIECE_LENGTH + 1,
  );
  const { width, height, rem, pixelRatio } = viewport.value;
  const { taken, least } = width <= NARROW.width ? NARROW : SHORT;
  const down = Math.min(ROOM.height, Math.max(height / rem - taken, least));
  const cell =
    Math.round(
      rem * pixelRatio * Math.min(ROOM.width / observation.width, down / (rows + crushRows), ROOM.cell),
    ) / pixelRatio;
  const [showing, setShowing] = useState(reducedMotion.peek() ? 0 : 1);
  const shared = { observation, rows, cell, crushRows, showing };
  return (
    <div class="comparison">
      <div aria-live="polite">
        <p class="label">
          {rules.versus && `${say.round(point.round)} · `}
          {player !== null && (
            <>
              <bdi>{nameOfPlayer(player, setup)}</bdi> ·{" "}
            </>
          )}
          {say.piece(formatNumber(point.index + 1))}
        </p>
        <h2>{say.kinds[point.kind]}</h2>
        <p class="difference">
          {differenceOf(point, crushRows)}{" "}
          <IconButton icon="play" label={say.playBoth} onPress={() => setShowing(showing + 1)} />
        </p>
        {point.kind === "leftNoRoom" && observation.next !== null && (
          <p class="then">
            {messages.value.game.next} <Jewels rows={[...makePiece(observation.next)]} size={1.2} />
          </p>
        )}
      </div>
      <section>
        <MovePicture label={say.yours} trace={played} wins={false} {...shared} />
        <MovePicture label={say.better} trace={better} wins={point.kind === "missedWin"} {...shared} />
      </section>
    </div>
  );
}

function differenceOf(point: TurningPoint, crushRows: number): string {
  const say = reviewWords.value;
  const { played, better } = point;

  switch (point.kind) {
    case "lost":
    case "leftNoRoom":
    case "missedWin":
    case "leftSolution":
      return say[point.kind];
    case "missedChain":
      return say.missedChain(better.steps);
    case "spoiledChain":
      return played.steps > 1 ? say.cutShort(played.steps) : say.broken;
    case "neared":
      return say.neared(crushRows + played.highest, crushRows + better.highest);
  }
}
