import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { makePiece } from "../../../engine/piece.ts";
import { formatNumber, messages } from "../../language/current.ts";
import { formatMerit } from "../../language/times.ts";
import { Jewels } from "../../parts/jewels.tsx";
import { useDerived } from "../../parts/use-derived.ts";
import type { Play } from "../../play/play.ts";

/** In rem. */
const QUEUE_JEWEL = 1.45;
const LONGEST_QUEUE = 9;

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
  const next = play.paused.value ? null : play.readout.next.value;
  const rows = useMemo(() => [...(next === null ? "..." : makePiece(next))], [next]);
  return <Jewels rows={rows} size={size} />;
}

/** All of a puzzle's pieces that are still to enter. */
function Queue({ play, size }: { readonly play: Play; readonly size: number }) {
  const { pieces } = play.setup.rules;
  const piecesPlayed = play.readout.piecesPlayed.value;
  const piece = play.readout.piece.value;
  const first = piecesPlayed + (piece === "" ? 0 : 1);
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
  const { shownScore } = play.readout;
  const shown = useDerived(play, () => formatNumber(shownScore.value));
  const isBeaten = useDerived(play, () => {
    const best = play.best.value;
    return best !== null && best.mode !== "flash" && shownScore.value > best.score;
  }).value;
  const best = play.best.value;
  if (best === null) return null;
  return (
    <section class={isBeaten ? "panel best beaten" : "panel best"}>
      <h2 class="label">{messages.value.game.best}</h2>
      <p>{isBeaten ? shown : formatMerit(best)}</p>
    </section>
  );
}
