import type { Dispose } from "../browser/dispose.ts";
import { disposeAll } from "../browser/dispose.ts";
import { listen } from "../browser/listen.ts";
import { randomId } from "../browser/random-id.ts";
import { games, pruneHistory, savedByOtherTab, saveGame } from "../storage/history.ts";
import { askToPersist } from "../storage/safekeeping.ts";
import type { PlayedGame } from "./played-game.ts";
import { replayOfGame, summaryOf } from "./played-game.ts";

/** Saves a game while it is on the page: as it starts, after each of a person's pieces, and whenever it stops. */
export function autosave(game: PlayedGame): Dispose {
  const { view, id, people } = game;
  const { runner } = view;
  // A game that is only opened is not saved again, or a tab that is still playing it would have to give it up.
  const [stored, { ticks, pieces }] = [games.get(id.peek()), summaryOf(game)];
  let savedTicks = stored?.ticks === ticks && stored.pieces === pieces ? runner.recorder.ticks : -1;

  function save(): void {
    if (runner.recorder.ticks === savedTicks) return;
    savedTicks = runner.recorder.ticks;
    saveGame(summaryOf(game), replayOfGame(game));
  }

  return disposeAll(
    view.status.subscribe(save),
    listen("pagehide", save),
    view.confirmed.on(({ kind, well }) => {
      const isPersonsPiece = kind === "lock" && people.some((person) => person.well === well);
      if (isPersonsPiece || kind === "seek" || kind === "finish") save();
      if (kind !== "finish") return;
      pruneHistory();
      askToPersist();
    }),
    savedByOtherTab.on((otherId) => {
      // The other tab has taken this game up, so from here on this is another game.
      if (otherId !== id.peek() || view.ending.peek() !== null) return;
      id.value = randomId();
      savedTicks = -1;
      save();
    }),
    save,
  );
}
