import type { Trace } from "../../bot/trace.ts";
import { PIECE_LENGTH } from "../../engine/piece.ts";
import type { Size } from "../../engine/well.ts";

/** Laid over a picture of this many cells: a frame round the piece, and on each jewel that clears, its step. */
export function MoveMarks({
  trace,
  size: { width, height },
}: {
  readonly trace: Trace;
  readonly size: Size;
}) {
  return (
    <svg class="move-marks" aria-hidden="true" viewBox={`0 0 ${width} ${height}`}>
      <rect x={trace.column} y={height - trace.row - PIECE_LENGTH} width={1} height={PIECE_LENGTH} rx={0.2} />
      {trace.cleared.map(({ column, row, step }) => (
        <g
          key={`${column} ${row}`}
          transform={`translate(${column + 0.5} ${height - row - 0.5}) scale(0.05)`}
        >
          <circle r={7} />
          <text y={4.2}>{step}</text>
        </g>
      ))}
    </svg>
  );
}
