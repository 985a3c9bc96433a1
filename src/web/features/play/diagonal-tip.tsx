import { untracked } from "@preact/signals";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { GameProps } from "../../hud/play-area.tsx";
import { allGames } from "../../storage/history.ts";
import { historyIsOpen } from "../../storage/open.ts";
import { changeSettings, settings } from "../../storage/settings.ts";
import { recentOf } from "../../storage/tables.ts";
import { HINTED_PIECES } from "../../ui/hints.tsx";
import { Jewels } from "../../ui/jewels.tsx";
import { messages } from "../../ui/language/current.ts";

const SLOPE = ["..G", ".Gy", "Gbr"];

/** The pieces for which it is on show: those after the list of controls has gone. */
const SHOWN_FOR = 3;

/** Shown once, in a newcomer's first game. */
export function DiagonalTip({ game }: GameProps) {
  const { view, id } = game;
  const isNewcomer = useMemo(
    () =>
      historyIsOpen.value &&
      !settings.peek().diagonalsShown &&
      recentOf(untracked(allGames)).every((other) => other.id === id),
    [game, historyIsOpen.value],
  );
  const pieces = view.own.hud.piecesPlayed.value - HINTED_PIECES;
  const isShown =
    isNewcomer &&
    pieces >= 0 &&
    pieces < SHOWN_FOR &&
    view.status.value === "running" &&
    view.ending.value === null;
  useLayoutEffect(() => {
    if (isShown) changeSettings({ diagonalsShown: true });
  }, [isShown]);
  if (!isShown) return null;
  return (
    <p class="tip" role="status">
      <Jewels rows={SLOPE} size={1.3} />
      {messages.value.game.diagonalsCount}
    </p>
  );
}
