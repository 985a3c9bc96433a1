import { isTask } from "../../modes/table.ts";
import { saveReplayFile } from "../gameplay/download.ts";
import { replayOfGame } from "../gameplay/played-game.ts";
import { Button } from "../ui/button.tsx";
import { messages } from "../ui/language/current.ts";
import { fileWords } from "../ui/language/files.ts";
import type { ScreenName } from "../ui/router/address.ts";
import { goTo } from "../ui/router/router.ts";
import type { GameProps } from "./play-area.tsx";

/** For the results: the review, the viewer and the replay's file. */
export function ReplayButtons({ game }: GameProps) {
  const say = messages.value.results;
  const files = fileWords.value;
  const open = (screen: ScreenName) => goTo({ screen, game: game.id });
  return (
    <>
      <Button opens="review" onPress={() => open("review")}>
        {say.review}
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
