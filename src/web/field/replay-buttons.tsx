import { isTask } from "../../modes/table.ts";
import { saveReplayFile } from "../files/download.ts";
import { replayOfGame } from "../game/played-game.ts";
import { screenMessages } from "../language/screen-messages.ts";
import type { ScreenName } from "../router/address.ts";
import { goTo } from "../router/router.ts";
import { Button } from "../ui/button.tsx";
import type { GameProps } from "./field.tsx";

/** For the results: the review, the viewer and the replay's file. */
export function ReplayButtons({ game }: GameProps) {
  const { results: say, files, review } = screenMessages.value;
  const open = (screen: ScreenName) => goTo({ screen, game: game.id });
  return (
    <>
      <Button opens="review" onPress={() => open("review")}>
        {review.heading}
      </Button>
      {!isTask(game.view.setup) && (
        <Button opens="replay" onPress={() => open("replay")}>
          {say.watch}
        </Button>
      )}
      <button
        type="button"
        class="button"
        data-testid="save-replay"
        onClick={() => saveReplayFile(replayOfGame(game))}
      >
        {files.saveReplay}
      </button>
    </>
  );
}
