import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { JEWELS_A_SPLIT, splitsOf } from "../../../runner/replay-index.ts";
import type { GameProps } from "../../hud/play-area.tsx";
import { historyIsOpen } from "../../storage/open.ts";
import { loadReplay } from "../../storage/saved-game.ts";
import { messages } from "../../ui/language/current.ts";
import { formatExactTime, formatTimeGap } from "../../ui/language/times.ts";
import { bestBefore } from "./standing.ts";

/** Sprint's times at each split, against those of the best game. */
export function Splits({ game, target }: GameProps & { readonly target: number }) {
  const [best, setBest] = useState<readonly number[]>([]);
  useLayoutEffect(() => {
    const record = bestBefore(game);
    // With no replay to compare with, the splits are still shown.
    if (record)
      loadReplay(record.id).then(
        (replay) => setBest(splitsOf(replay)),
        () => undefined,
      );
  }, [game, historyIsOpen.value]);
  const passed = Math.floor(Math.min(game.view.own.hud.jewels.value, target) / JEWELS_A_SPLIT);
  const own = useMemo(() => splitsOf(game.view.runner.recorder).slice(0, passed), [game, passed]);
  if (own.length === 0) return null;
  return (
    <ol class="panel splits" aria-label={messages.value.game.splits}>
      {own.map((ticks, index) => {
        const gap = ticks - (best[index] ?? Number.NaN);
        return (
          <li key={index}>
            <small>{JEWELS_A_SPLIT * (index + 1)}</small>
            <span>{formatExactTime(ticks)}</span>
            {!Number.isNaN(gap) && <span class={gap > 0 ? "gap behind" : "gap"}>{formatTimeGap(gap)}</span>}
          </li>
        );
      })}
    </ol>
  );
}
