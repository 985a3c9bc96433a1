import { useLayoutEffect } from "preact/hooks";
import type { GameProps } from "../../field/field.tsx";
import { gameAtAddress } from "../../game/current-game.ts";
import { WhenLoaded, withEntries } from "../../game/when-loaded.tsx";
import { screenOnDemand } from "../../ui/on-demand.tsx";
import { runGame } from "./run-game.ts";
import { SoloField } from "./solo-field.tsx";

export const PlayedMatch = screenOnDemand(async () => (await import("./match.tsx")).PlayedMatch);

export function GameScreen() {
  return (
    <WhenLoaded load={() => withEntries(gameAtAddress(), ({ view }) => view.setup)}>
      {(game) => (game.view.wells.length > 1 ? <PlayedMatch game={game} /> : <PlayedSolo game={game} />)}
    </WhenLoaded>
  );
}

function PlayedSolo({ game }: GameProps) {
  useLayoutEffect(() => runGame(game), [game]);
  return <SoloField game={game} />;
}
