import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { makePiece } from "../../../engine/piece.ts";
import { formatNumber, messages } from "../../language/current.ts";
import { formatMerit } from "../../language/times.ts";
import { Jewels } from "../../parts/jewels.tsx";
import type { Play } from "../../play/play.ts";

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
        <NextPiece play={play} size={jewelSize} />
      </section>
      <Best play={play} />
      {children}
    </div>
  );
}

export function NextPiece({ play, size }: { readonly play: Play; readonly size: number }) {
  const next = play.paused.value ? null : play.readout.value.next;
  const rows = useMemo(() => [...(next === null ? "..." : makePiece(next))], [next]);
  return <Jewels rows={rows} size={size} />;
}

/** Once it is beaten, it turns gold and follows the score. */
function Best({ play }: { readonly play: Play }) {
  const best = play.best.value;
  if (best === null) return null;
  const shownScore = play.shownScore.value;
  const isBeaten = best.mode !== "flash" && shownScore > best.score;
  return (
    <section class={isBeaten ? "panel best beaten" : "panel best"}>
      <h2 class="label">{messages.value.game.best}</h2>
      <p>{isBeaten ? formatNumber(shownScore) : formatMerit(best)}</p>
    </section>
  );
}
