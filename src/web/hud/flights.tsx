// Attacks on their way from one well to the other, drawn over the whole arena.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { WellIndex } from "../../engine/rules.ts";
import type { GameView } from "../gameplay/game-view.ts";
import { hump } from "../render/easing.ts";
import { messages } from "../ui/language/current.ts";
import { inkOf } from "../ui/portrait.tsx";

/** In ticks. */
const BLAST_LIFE = 24;
/** How far down its well a flight starts and ends, and how high it arches, as shares of the well's height. */
const DEPTH = 0.62;
const ARCH = 0.3;

interface Mark {
  readonly key: string;
  readonly kind: "flight" | "blast";
  readonly from: WellIndex;
  readonly to: WellIndex;
  /** How much of the way it has gone, from 0 to 1. */
  readonly share: number;
  readonly rows: number;
}

/** Both ways come from the view's own runner. Online, the rival's well is drawn from an earlier tick. */
function marksOf({ own, setup, clock, runner: { state } }: GameView): Mark[] {
  const flight = setup.rules.versus?.flight || 1;
  const flights = (state.match?.flights ?? []).map(({ from, to, rows, age }): Mark => {
    const share = Math.min((age + clock.fraction - 1) / flight, 1);
    return { key: `${from} ${(state.match?.ticks ?? 0) - age}`, kind: "flight", from, to, share, rows };
  });
  const { effects, now } = own.animation;
  const blasts = effects.flatMap((effect): Mark[] =>
    effect.kind === "collision" && now - effect.at < BLAST_LIFE
      ? [
          {
            key: `blast ${effect.at}`,
            kind: "blast",
            from: own.index,
            to: effect.target,
            share: effect.distance / flight,
            rows: effect.rows,
          },
        ]
      : [],
  );
  return [...flights, ...blasts];
}

/** Each well's box, from the corner of the arena. */
function measureWells(arena: Element): DOMRect[] {
  const origin = arena.getBoundingClientRect();
  const boxes: DOMRect[] = [];
  for (const well of arena.querySelectorAll<HTMLElement>(".well-box")) {
    const { left, top, width, height } = well.getBoundingClientRect();
    boxes[Number(well.dataset.index)] = new DOMRect(left - origin.left, top - origin.top, width, height);
  }
  return boxes;
}

/** Both ways follow one curve, so crossing attacks are seen to meet. */
function placeOf({ from, to, share }: Mark, boxes: readonly DOMRect[]): string {
  const [start, end] = [boxes[from], boxes[to]];
  if (!start || !end) return "";
  const between = (read: (box: DOMRect) => number) => read(start) + (read(end) - read(start)) * share;
  const x = between(({ left, width }) => left + width / 2);
  const y =
    between(({ top, height }) => top + DEPTH * height) - ARCH * between(({ height }) => height) * hump(share);
  return `${x}px ${y}px`;
}

export function Flights({ view }: { readonly view: GameView }) {
  const [marks, setMarks] = useState<readonly Mark[]>([]);
  const layer = useRef<HTMLDivElement>(null);
  useLayoutEffect(
    () =>
      view.frames.on(() => {
        const latest = marksOf(view);
        setMarks((before) => (before.length + latest.length === 0 ? before : latest));
      }),
    [view],
  );
  const [boxes, setBoxes] = useState<readonly DOMRect[]>([]);
  // Measuring during a frame would make the browser lay the page out twice, so it is done after the paint.
  useLayoutEffect(() => {
    const timer = setTimeout(() => {
      const arena = layer.current?.parentElement;
      const latest = arena ? measureWells(arena) : [];
      if (JSON.stringify(latest) !== JSON.stringify(boxes)) setBoxes(latest);
    });
    return () => clearTimeout(timer);
  });
  return (
    <div class="flights" aria-hidden="true" ref={layer}>
      {view.status.value !== "paused" &&
        marks.map((mark) => (
          <p
            key={mark.key}
            class={mark.kind}
            data-from={mark.from === view.own.index ? 0 : 1}
            data-passing={![mark.from, mark.to].includes(view.own.index) || undefined}
            style={{
              translate: placeOf(mark, boxes),
              "--rows": mark.rows,
              ...inkOf(mark.from),
            }}
          >
            {mark.kind === "blast" ? messages.value.versus.blocked(mark.rows) : mark.rows}
          </p>
        ))}
    </div>
  );
}
