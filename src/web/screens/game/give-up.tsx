import { untracked } from "@preact/signals";
import { replaceGame } from "../../game/current-game.ts";
import { pause } from "../../game/game-view.ts";
import type { PlayedGame } from "../../game/played-game.ts";
import { messages } from "../../language/current.ts";
import { dailyState } from "../../storage/daily.ts";
import { allGames } from "../../storage/history.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Menu } from "../../ui/menu.tsx";

/** True for the day's ranked try, once a piece has been played in it. */
function isAtStake(game: PlayedGame): boolean {
  const state = dailyState(untracked(allGames), Date.now());
  return state.kind === "paused" && state.game.id === game.id.peek();
}

/** Restarts the game, or first asks if that would give up the day's try. */
export function restartGame(game: PlayedGame): void {
  game.asksToGiveUp.value = isAtStake(game);
  if (game.asksToGiveUp.value) pause(game.view);
  else replaceGame(game.view.setup);
}

export function GiveUp({ game }: { readonly game: PlayedGame }) {
  const say = messages.value.moreModes;
  function keep(): void {
    game.asksToGiveUp.value = false;
  }
  return (
    <Dialog kind="question" heading={say.giveUpQuestion} body={<p>{say.giveUpText}</p>} onClose={keep}>
      <Menu onBack={keep}>
        <Button onPress={keep}>{say.keepTry}</Button>
        <Button
          onPress={() => {
            keep();
            replaceGame(game.view.setup);
          }}
        >
          {say.giveUp}
        </Button>
      </Menu>
    </Dialog>
  );
}
