import { useMemo } from "preact/hooks";
import { type Board, padded } from "../../engine/board.ts";
import { Jewels } from "./jewels.tsx";

interface ThumbnailProps {
  readonly board: Board;
  readonly width: number;
  /** The side of its square, in rem. */
  readonly side: number;
}

/** A small picture of a well's jewels. */
export function Thumbnail({ board, width, side }: ThumbnailProps) {
  const rows = useMemo(() => padded(board, width, 1), [board, width]);
  return (
    <span class="thumbnail" style={{ "--side": `${side}rem` }}>
      <Jewels rows={rows} size={side / Math.max(width, rows.length)} />
    </span>
  );
}
