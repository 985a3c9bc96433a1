import { useMemo } from "preact/hooks";
import { totalsOf } from "../../engine/state.ts";
import { language, messages } from "../ui/language/current.ts";
import { formatPace } from "../ui/language/times.ts";
import type { WellProps } from "./well.tsx";

/** Pieces a second, as of the last piece to lock. */
export function Pace({ well }: WellProps) {
  const pieces = well.hud.piecesPlayed.value;
  const pace = useMemo(
    () => formatPace(pieces, totalsOf(well.context.runner.state, well.index).ticks),
    [well, pieces, language.value],
  );
  return <p class="pace">{messages.value.game.pace(pace)}</p>;
}
