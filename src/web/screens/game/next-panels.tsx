import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { makePiece } from "../../../engine/piece.ts";
import { formatNumber, messages } from "../../language/current.ts";
import { formatMerit } from "../../language/times.ts";
import { Jewels, LivePiece } from "../../parts/jewels.tsx";
import { useDerived } from "../../parts/use-derived.ts";
import { useLive, writeText } from "../../parts/use-live.ts";
import type { Play } from "../../play/play.ts";

/** In rem. */
const QUEUE_JEWEL = 1.45;
const LONGEST_QUEUE = 9;

const NO_PIECE = signal(null);

interface NextPanelsProps {
  readonly play: Play;
  /** In rem. */
  readonly jewelSize: number;
  readonly children: ComponentChildren;
}

export function NextPanels({ play, jewelSize, children }: NextPanelsProps) {
  const say = messages.value.game;
  return (
    <div class="side right">
      <section class="panel next">
        <h2 class="label">{say.next}</h2>
        {play.setup.rules.goal ? (
          <Queue play={play} size={Math.min(jewelSize, QUEUE_JEWEL)} />
        ) : (
          <NextPiece play={play} size={jewelSize} />
        )}
      </section>
      <Best play={play} />
      {children}
    </div>
  );
}

export function NextPiece({ play, size }: { readonly play: Play; readonly size: number }) {
  return <LivePiece piece={play.paused.value ? NO_PIECE : play.readout.next} size={size} />;
}

/** All of a puzzle's pieces that are still to enter. */
function Queue({ play, size }: { readonly play: Play; readonly size: number }) {
  const { pieces } = play.setup.rules;
  const { piecesPlayed, piece } = play.readout;
  const first = useDerived(play, () => piecesPlayed.value + (piece.value === "" ? 0 : 1)).value;
  const shown = useMemo(
    () => pieces.slice(first, first + LONGEST_QUEUE).map((one) => [...makePiece(one)]),
    [pieces, first],
  );
  const more = pieces.length - first - shown.length;
  return (
    <div class="queue">
      {shown.map((rows, index) => (
        <Jewels key={first + index} rows={rows} size={size} />
      ))}
      {more > 0 && <span>+{formatNumber(more)}</span>}
      {shown.length === 0 && <span>–</span>}
    </div>
  );
}

/** Once it is beaten, it turns gold and follows the score. */
function Best({ play }: { readonly play: Play }) {
  const best = play.best.value;
  const bestInWords = best === null ? "" : formatMerit(best);
  const toBeat = best === null || best.mode === "flash" ? Infinity : best.score;
  const ref = useLive(play.readout.shownScore, (line: HTMLParagraphElement, score) => {
    line.parentElement?.classList.toggle("beaten", score > toBeat);
    writeText(line, score > toBeat ? formatNumber(score) : bestInWords);
  });
  if (best === null) return null;
  return (
    <section class="panel best">
      <h2 class="label">{messages.value.game.best}</h2>
      <p ref={ref} />
    </section>
  );
}
