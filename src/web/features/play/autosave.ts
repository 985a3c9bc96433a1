import { type Dispose, disposeAll, listen } from "../../browser/events.ts";
import { pause } from "../../gameplay/game-view.ts";
import { type PlayedGame, replayOfGame, summaryOf } from "../../gameplay/played-game.ts";
import { games, pruneHistory, savedByOtherTab, saveGame } from "../../storage/history.ts";
import { askToPersist } from "../../storage/safekeeping.ts";

/** Saves a game while it is on the page: as it starts, after each of a person's pieces, and whenever it stops. */
export function autosave(game: PlayedGame): Dispose {
  const { view, id, people, isStale } = game;
  const { runner } = view;
  function agreesWithHistory(): boolean {
    const [stored, { ticks, pieces }] = [games.get(id), summaryOf(game)];
    return stored?.ticks === ticks && stored.pieces === pieces;
  }
  // A game that is only opened is not saved again, or a tab that is still playing it would have to give it up.
  let savedTicks = agreesWithHistory() ? runner.recorder.ticks : -1;

  function save(): void {
    if (isStale.peek() || runner.recorder.ticks === savedTicks) return;
    savedTicks = runner.recorder.ticks;
    saveGame(summaryOf(game), replayOfGame(game), view.setup.ghost);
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
      // A game goes on in one tab only, or the second could try its pieces out for the first.
      if (otherId !== id || view.ending.peek() !== null || agreesWithHistory()) return;
      isStale.value = true;
      pause(view);
    }),
    save,
  );
}
