// Attacks on their way from one well to the other, drawn over the whole arena.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { otherWell, WELLS } from "../../engine/pair.ts";
import type { WellIndex } from "../../engine/rules.ts";
import { gameAt } from "../../engine/state.ts";
import type { GameView } from "../game/game-view.ts";
import { messages } from "../language/current.ts";
import { hump } from "../render/easing.ts";

/** In ticks. */
const BLAST_LIFE = 24;
/** How far down its well a flight starts and ends, and how high it arches, as shares of the well's height. */
const DEPTH = 0.62;
const ARCH = 0.3;

interface Mark {
  readonly key: string;
  readonly kind: "flight" | "blast";
  readonly from: WellIndex;
  /** How much of the way it has gone, from 0 to 1. */
  readonly share: number;
  readonly rows: number;
}

/** Both ways come from the view's own runner. Online, the rival's well is drawn from an earlier tick. */
function marksOf({ wells, setup, clock, runner }: GameView): Mark[] {
  const flight = setup.rules.versus?.flight || 1;
  const flights = WELLS.flatMap((well) =>
    (runner.state.match?.sides[well].flights ?? []).map(({ rows, age }): Mark => {
      const share = Math.min((age + clock.fraction - 1) / flight, 1);
      return {
        key: `${well} ${gameAt(runner.state, well).ticks - age}`,
        kind: "flight",
        from: well,
        share,
        rows,
      };
    }),
  );
  const { effects, now } = wells[0].animation;
  const blasts = effects.flatMap((effect): Mark[] =>
    effect.kind === "collision" && now - effect.at < BLAST_LIFE
      ? [
          {
            key: `blast ${effect.at}`,
            kind: "blast",
            from: 0,
            share: effect.distance / flight,
            rows: effect.rows,
          },
        ]
      : [],
  );
  return [...flights, ...blasts];
}

/** Both ways follow one curve, so crossing attacks are seen to meet. */
function placeOf({ from, share }: Mark, boxes: readonly DOMRect[], origin: DOMRect): string {
  const [start, end] = [boxes[from], boxes[otherWell(from)]];
  if (!start || !end) return "";
  const between = (read: (box: DOMRect) => number) => read(start) + (read(end) - read(start)) * share;
  const x = between(({ left, width }) => left + width / 2);
  const y =
    between(({ top, height }) => top + DEPTH * height) - ARCH * between(({ height }) => height) * hump(share);
  return `${x - origin.left}px ${y - origin.top}px`;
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
  const arena = marks.length > 0 && view.status.value !== "paused" ? layer.current?.parentElement : null;
  const boxes = [...(arena?.querySelectorAll(".stage") ?? [])].map((stage) => stage.getBoundingClientRect());
  return (
    <div class="flights" aria-hidden="true" ref={layer}>
      {arena &&
        marks.map((mark) => (
          <p
            key={mark.key}
            class={mark.kind}
            data-from={mark.from}
            style={{ translate: placeOf(mark, boxes, arena.getBoundingClientRect()), "--rows": mark.rows }}
          >
            {mark.kind === "blast" ? messages.value.versus.blocked(mark.rows) : mark.rows}
          </p>
        ))}
    </div>
  );
}
