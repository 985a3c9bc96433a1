import type { ComponentChildren } from "preact";
import type { GameProps } from "../../field/field.tsx";
import { GiveUp } from "./give-up.tsx";
import { Pause } from "./pause.tsx";
import { Results } from "./results.tsx";

/** The pause, the question of giving up and the results. The children are shown in the pause menu. */
export function GameDialogs({ game, children }: GameProps & { readonly children: ComponentChildren }) {
  const ending = game.view.ending.value;
  return (
    <>
      {game.view.status.value === "paused" && !game.asksToGiveUp.value && (
        <Pause game={game}>{children}</Pause>
      )}
      {game.asksToGiveUp.value && <GiveUp game={game} />}
      {ending && <Results game={game} ending={ending} />}
    </>
  );
}
