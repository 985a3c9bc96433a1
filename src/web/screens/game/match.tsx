import { useLayoutEffect } from "preact/hooks";
import type { GameProps } from "../../field/field.tsx";
import { MatchField } from "../../field/match-field.tsx";
import { ControlList } from "../../ui/hints.tsx";
import { GameDialogs } from "./dialogs.tsx";
import { runGame } from "./run-game.ts";

export function PlayedMatch({ game }: GameProps) {
  useLayoutEffect(() => runGame(game), [game]);
  return (
    <MatchField game={game}>
      <GameDialogs game={game}>{game.people.length === 1 && <ControlList />}</GameDialogs>
    </MatchField>
  );
}
