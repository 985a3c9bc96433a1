import { useLayoutEffect } from "preact/hooks";
import { gameAtAddress } from "../../gameplay/current-game.ts";
import { WhenLoaded, withEntries } from "../../gameplay/when-loaded.tsx";
import type { GameProps } from "../../hud/play-area.tsx";
import { screenOnDemand } from "../../ui/on-demand.tsx";
import { runGame } from "./run-game.ts";
import { SoloScreen } from "./solo.tsx";

export const MatchScreen = screenOnDemand(async () => (await import("./match.tsx")).MatchScreen);

export function GameScreen() {
  return (
    <WhenLoaded load={() => withEntries(gameAtAddress(), ({ view }) => view.setup)}>
      {(game) => (game.view.wells.length > 1 ? <MatchScreen game={game} /> : <PlayedSolo game={game} />)}
    </WhenLoaded>
  );
}

function PlayedSolo({ game }: GameProps) {
  useLayoutEffect(() => runGame(game), [game]);
  return <SoloScreen game={game} />;
}
