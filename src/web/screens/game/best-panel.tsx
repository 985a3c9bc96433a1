import { useMemo } from "preact/hooks";
import { measureOf } from "../../../modes/ranking.ts";
import type { GameProps } from "../../field/field.tsx";
import { bestBefore } from "../../game/standing.ts";
import { formatNumber, messages } from "../../language/current.ts";
import { formatMerit } from "../../language/times.ts";
import { historyIsOpen } from "../../storage/open.ts";

/** The record to beat. Once it is beaten, it turns gold and follows the score. */
export function BestPanel({ game }: GameProps) {
  const best = useMemo(() => bestBefore(game), [game, historyIsOpen.value]);
  if (best === null) return null;
  const score = game.view.own.hud.shownScore.value;
  const isBeaten = measureOf(best.mode) === "score" && score > best.score;
  return (
    <section class={isBeaten ? "panel best beaten" : "panel best"}>
      <h2 class="label">{messages.value.game.best}</h2>
      <p>{isBeaten ? formatNumber(score) : formatMerit(best)}</p>
    </section>
  );
}
