import { computed, effect } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { isParty } from "../../../modes/seats.ts";
import type { Dispose } from "../../browser/events.ts";
import { runJob } from "../../gameplay/bot/client.ts";
import { skipToEnd } from "../../gameplay/game-view.ts";
import { type PlayedGame, replayOfGame } from "../../gameplay/played-game.ts";
import type { GameProps } from "../../hud/play-area.tsx";
import { PlayedMatch } from "../../hud/played-match.tsx";
import { ControlList } from "../../ui/hints.tsx";
import { GameDialogs } from "./dialogs.tsx";
import { runGame } from "./run-game.ts";

export function MatchScreen({ game }: GameProps) {
  useLayoutEffect(() => runGame(game), [game]);
  useLayoutEffect(() => skipComputersPlay(game), [game]);
  return (
    <PlayedMatch game={game}>
      <GameDialogs game={game}>{game.people.length === 1 && <ControlList />}</GameDialogs>
    </PlayedMatch>
  );
}

/** Nobody has to watch the computer finish a party: the worker plays the rest at once. If it fails, play goes on. */
function skipComputersPlay(game: PlayedGame): Dispose {
  const { view, people } = game;
  const isLeftToComputer = computed(
    () =>
      isParty(view.setup) &&
      view.ending.value === null &&
      people.every(({ well }) => view.wells[well]?.hud.place.value !== null),
  );
  return effect(() => {
    if (!isLeftToComputer.value) return undefined;
    const replay = replayOfGame(game);
    return runJob(
      (bot) => bot.finishMatch(replay),
      (recording) => game.isStale.peek() || skipToEnd(view, recording),
      () => undefined,
    );
  });
}
