// A match's wells, whether it is a duel or a party, and whether it is played or watched.

import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { isParty, MAX_WELLS_AT_ONE_SCREEN } from "../../modes/seats.ts";
import type { Viewport } from "../browser/viewport.ts";
import type { GameView } from "../gameplay/game-view.ts";
import { type MatchLayout, matchLayoutOf } from "../render/match-layout.ts";
import { focusLayoutOf, gridLayoutOf, type PartyLayout } from "../render/party-layout.ts";
import { DuelWells, type Extras } from "./duel-wells.tsx";
import { PartyWells } from "./party-wells.tsx";

/** A party is shown from the one person's side until their well has gone out, and otherwise with every well alike. */
export function useMatchLayout(
  view: GameView,
  room: Viewport,
  hasButtons: boolean,
): MatchLayout | PartyLayout {
  const { rules, seats } = view.setup;
  const isAlone = seats.filter(({ kind }) => kind === "person").length === 1;
  const hasFocus = isAlone && seats.length <= MAX_WELLS_AT_ONE_SCREEN && !view.own.hud.finished.value;
  const isDuel = !isParty(view.setup);
  return useMemo(() => {
    if (isDuel) return matchLayoutOf(rules, room, isAlone, hasButtons);
    return hasFocus ? focusLayoutOf(rules, room, hasButtons) : gridLayoutOf(rules, seats.length, room);
  }, [view, room, hasButtons, isDuel || hasFocus]);
}

interface MatchWellsProps extends Extras {
  readonly view: GameView;
  readonly layout: MatchLayout | PartyLayout;
  /** Shown beside the clock. */
  readonly children?: ComponentChildren;
}

export function MatchWells({ layout, ...props }: MatchWellsProps) {
  return "neighbour" in layout || "columns" in layout ? (
    <PartyWells layout={layout} {...props} />
  ) : (
    <DuelWells layout={layout} {...props} />
  );
}
