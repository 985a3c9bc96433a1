import { useMemo } from "preact/hooks";
import type { TurningPoint } from "../../../bot/review.ts";
import type { Trace } from "../../../bot/trace.ts";
import { padded, withLetter } from "../../../engine/board.ts";
import { makePiece, PIECE_LENGTH } from "../../../engine/piece.ts";
import type { Size } from "../../../engine/well.ts";
import { seatsOf, seatWithTurn, takesTurns } from "../../../modes/seats.ts";
import type { Setup } from "../../../modes/setup.ts";
import { formatNumber, messages } from "../../language/current.ts";
import { moveInWords, nameOfJewel } from "../../language/moves.ts";
import { nameOfPlayer } from "../../language/players.ts";
import { Jewels } from "../../ui/jewels.tsx";
import { MoveMarks } from "../../ui/move-marks.tsx";

/** The room for each picture, and the largest cell, in rem. */
const ROOM = { width: 10.6, height: 18, cell: 2 };

interface ComparisonProps {
  readonly point: TurningPoint;
  readonly setup: Setup;
}

/** The move that was played beside the better one, and the difference in words. */
export function Comparison({ point, setup }: ComparisonProps) {
  const say = messages.value.review;
  const { rules } = setup;
  const player = takesTurns(setup) && seatWithTurn(seatsOf(setup), 0, point.index);
  const { observation, played, better } = point;
  const crushRows = rules.height - observation.height;
  const size = {
    width: observation.width,
    height: Math.max(observation.board.length, played.row + PIECE_LENGTH, better.row + PIECE_LENGTH),
  };
  return (
    <div class="comparison">
      <div aria-live="polite">
        <p class="label">
          {rules.versus && `${say.round(point.round)} · `}
          {player && `${nameOfPlayer(player.index, setup)} · `}
          {say.piece(formatNumber(point.index + 1))}
        </p>
        <h2>{say.kinds[point.kind]}</h2>
        <p>{differenceOf(point, crushRows)}</p>
        {point.kind === "leftNoRoom" && observation.next !== null && (
          <p class="then">
            {messages.value.game.next} <Jewels rows={[...makePiece(observation.next)]} size={1.2} />
          </p>
        )}
      </div>
      <section>
        <Picture label={say.yours} point={point} trace={played} size={size} crushRows={crushRows} />
        <Picture label={say.better} point={point} trace={better} size={size} crushRows={crushRows} />
      </section>
    </div>
  );
}

function differenceOf(point: TurningPoint, crushRows: number): string {
  const say = messages.value.review;
  const { played, better } = point;
  const move = moveInWords(better);
  switch (point.kind) {
    case "lost":
    case "leftNoRoom":
    case "missedWin":
    case "leftSolution":
      return say[point.kind](move);
    case "missedChain":
      return say.missedChain(move, better.steps, better.cleared.length);
    case "spoiledChain":
      return (
        (played.steps > 1 ? say.cutShort(played.steps) : say.broken) +
        say.spoiledChain(
          move,
          point.waiting.steps,
          nameOfJewel(point.waiting.colour),
          point.waiting.column + 1,
        )
      );
    case "neared":
      return say.neared(move, crushRows + played.highest, crushRows + better.highest);
  }
}

interface PictureProps {
  readonly label: string;
  readonly point: TurningPoint;
  readonly trace: Trace;
  readonly size: Size;
  readonly crushRows: number;
}

function Picture({ label, point: { observation }, trace, size, crushRows }: PictureProps) {
  const rows = useMemo(() => {
    return padded(observation.board, size.width, size.height).map((letters, index) => {
      const letter = makePiece(trace.piece)[index - (size.height - trace.row - PIECE_LENGTH)];
      return letter ? withLetter(letters, trace.column, letter) : letters;
    });
  }, [trace]);
  const cell = Math.min(ROOM.width / size.width, ROOM.height / (size.height + crushRows), ROOM.cell);
  return (
    <figure>
      <div role="img" aria-label={moveInWords(trace)}>
        <Jewels rows={rows} size={cell} />
        {size.height >= observation.height && (
          <div class="rim" style={{ bottom: `${(100 * observation.height) / size.height}%` }} />
        )}
        <MoveMarks trace={trace} size={size} />
      </div>
      {crushRows > 0 && <div class="crush-rows" style={{ "--cell": `${cell}rem`, "--rows": crushRows }} />}
      <figcaption class="label">{label}</figcaption>
    </figure>
  );
}
