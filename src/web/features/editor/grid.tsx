import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Board } from "../../../engine/board.ts";
import { type Jewel, parseJewel } from "../../../engine/jewel.ts";
import type { Cell } from "../../../engine/well.ts";
import { steerInside } from "../../input/menu-presses.ts";
import { stopFlings } from "../../input/touch.ts";
import { Jewels } from "../../ui/jewels.tsx";
import { nameOfJewel } from "../../ui/language/puzzles.ts";
import { editorWords } from "./words.ts";

const WAYS = { up: [0, 1], down: [0, -1], left: [-1, 0], right: [1, 0] } as const;

interface GridProps {
  readonly label: string;
  readonly rows: Board;
  /** A cell's side, in rem. */
  readonly size: number;
  /** `jewel` is given when a key has chosen one in place of the brush. True if anything changed. */
  readonly onPaint: (cell: Cell, jewel: Jewel | undefined, isSameStroke: boolean) => boolean;
}

/** Cells to paint, by mouse, finger, keys or pad. The arrows leave it at its edges. */
export function Grid({ label, rows, size, onPaint }: GridProps) {
  const [width, height] = [rows[0]?.length ?? 0, rows.length];
  const [place, setPlace] = useState<Cell>({ column: 0, row: 0 });
  const cursor = { column: Math.min(place.column, width - 1), row: Math.min(place.row, height - 1) };
  const isInside = ({ column, row }: Cell) => column >= 0 && column < width && row >= 0 && row < height;
  const element = useRef<HTMLDivElement>(null);
  const strokeHasPainted = useRef(false);

  useLayoutEffect(() => stopFlings(".grid"), []);
  useLayoutEffect(() =>
    steerInside(element.current, (move, code) => {
      const digit =
        /^(?:Digit|Numpad)([0-7])$/.exec(code)?.[1] ?? (/^(Delete|Backspace)$/.test(code) ? "0" : undefined);
      if (move === "accept" || digit) onPaint(cursor, digit ? Number(digit) : undefined, false);
      if (move === undefined || move === "accept" || move === "back")
        return move === "accept" || digit !== undefined;
      const next = { column: cursor.column + WAYS[move][0], row: cursor.row + WAYS[move][1] };
      if (isInside(next)) setPlace(next);
      return isInside(next);
    }),
  );

  function endStroke(): void {
    strokeHasPainted.current = false;
  }

  function paintUnder({ clientX, clientY, buttons }: PointerEvent): void {
    const box = element.current?.getBoundingClientRect();
    if (!box || buttons === 0) return;
    const cell = {
      column: Math.floor((width * (clientX - box.left)) / box.width),
      row: Math.floor((height * (box.bottom - clientY)) / box.height),
    };
    if (!isInside(cell)) return;
    setPlace(cell);
    // The other button of a mouse rubs out.
    if (onPaint(cell, buttons === 2 ? 0 : undefined, strokeHasPainted.current))
      strokeHasPainted.current = true;
  }

  const jewel = parseJewel(rows.at(-1 - cursor.row)?.[cursor.column] ?? ".") ?? 0;
  return (
    <div
      class="grid"
      ref={element}
      role="application"
      aria-label={label}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: an application takes the keys, so it must take the focus.
      tabIndex={0}
      data-stop
      style={{ "--columns": width, "--rows": height, "--column": cursor.column, "--row": cursor.row }}
      onPointerDown={paintUnder}
      onPointerUp={endStroke}
      onPointerLeave={endStroke}
      onPointerMove={paintUnder}
      onContextMenu={(event) => event.preventDefault()}
    >
      <Jewels rows={rows} size={size} />
      <span class="unseen" aria-live="polite">
        {editorWords.value.cell(cursor.column + 1, cursor.row + 1, nameOfJewel(jewel))}
      </span>
    </div>
  );
}
