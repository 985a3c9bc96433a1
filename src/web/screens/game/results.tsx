import type { Ending } from "../../../engine/game.ts";
import { TICKS_PER_SECOND } from "../../../engine/rules.ts";
import { formatNumber, messages } from "../../language/current.ts";
import { openGame, openTitle } from "../../navigation.ts";
import { Button } from "../../parts/button.tsx";
import { Dialog } from "../../parts/dialog.tsx";
import { AcceptHint } from "../../parts/hints.tsx";
import { Menu } from "../../parts/menu.tsx";
import type { Play } from "../../play/play.ts";
import { savingFailed } from "../../storage/stored.ts";

export function Results({ play, ending }: { readonly play: Play; readonly ending: Ending }) {
  const { results: say, game: labels } = messages.value;
  const { score, level, jewels, finished } = play.readout.value;
  const isNewBest = play.best.value?.isNew;
  const figures = [
    [labels.level, formatNumber(level)],
    [labels.jewels, formatNumber(jewels)],
    [say.longestChain, formatNumber(play.game.longestChain)],
    [say.time, formatTime(play.game.ticks)],
  ];
  const body = (
    <>
      <div>
        <p class="final-score">
          <span class="unseen">{labels.score} </span>
          {formatNumber(score)}
        </p>
        {isNewBest && <p class="new-best">{say.newBest}</p>}
      </div>
      <dl class="summary">
        {figures.map(([label, figure]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{figure}</dd>
          </div>
        ))}
      </dl>
      {isNewBest && savingFailed.value && <p role="alert">{say.notSaved}</p>}
    </>
  );
  return (
    <Dialog kind="results" heading={say.endings[ending]} setup={play.setup} body={body}>
      {/* Deaf at first, because the player is still hitting keys as the game ends. */}
      <Menu deaf={!finished} onBack={openTitle}>
        <Button onPress={() => openGame(play.setup)}>
          {say.playAgain}
          <AcceptHint />
        </Button>
        <Button onPress={openTitle}>{say.menu}</Button>
      </Menu>
    </Dialog>
  );
}

function formatTime(ticks: number): string {
  const seconds = Math.floor(ticks / TICKS_PER_SECOND);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}
