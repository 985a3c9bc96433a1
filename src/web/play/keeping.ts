import * as v from "valibot";
import { winsOf } from "../../engine/match.ts";
import { figuresOf } from "../../engine/table.ts";
import { listen, type Undo, undoAll } from "../listen.ts";
import { puzzleIdOf } from "../puzzles/id.ts";
import {
  followOtherTabs,
  forgetGame,
  gameById,
  historyIsOpen,
  pruneHistory,
  saveGame,
} from "../records/history.ts";
import type { Summary } from "../records/summary.ts";
import { tableOf, wasPlayed } from "../records/tables.ts";
import { notedForReload, noteForReload } from "../storage/stored.ts";
import { newId, type Play, replayOfPlay } from "./play.ts";
import { followCues } from "./player.ts";
import { lookUpBest, placeAmongRecords } from "./standing.ts";

/** The game that this tab was playing, before a reload. */
export function gameInPlay(): string | null {
  return notedForReload("inPlay", v.string()) ?? null;
}

function summaryOf(play: Play): Summary {
  const { setup, entry, recorder, match, ending } = play;
  return {
    ...entry,
    mode: setup.mode,
    table: tableOf(setup),
    seed: recorder.seed,
    seedWasChosen: setup.seed !== null,
    savedAt: Date.now(),
    ending: ending.peek(),
    ...figuresOf(play),
    opponent: setup.opponent,
    wins: match && winsOf(match),
    puzzle: puzzleIdOf(setup.rules),
    hasReplay: true,
  };
}

/** Keeps a game in the history for as long as it is on the page: after each landing, and whenever it stops. */
export function keepGame(play: Play): Undo {
  // A game that is only opened is not saved again, or a tab that is still playing it would have to let it go.
  const kept = gameById(play.entry.id);
  let savedTicks =
    kept?.ticks === figuresOf(play).ticks && kept.pieces === play.game.pieces ? play.recorder.ticks : -1;
  function save(): void {
    noteForReload("inPlay", play.ending.peek() ? null : play.entry.id);
    if (play.recorder.ticks === savedTicks) return;
    savedTicks = play.recorder.ticks;
    saveGame(summaryOf(play), replayOfPlay(play));
  }

  return undoAll(
    historyIsOpen.subscribe(() => lookUpBest(play)),
    // This also saves it as it starts.
    play.paused.subscribe(save),
    listen("pagehide", save),
    followCues(play, ({ kind }) => {
      if (kind !== "lock" && kind !== "over") return;
      save();
      if (play.ending.peek() === null || kind !== "over") return;
      placeAmongRecords(play);
      pruneHistory();
    }),
    // The computer's pieces can be played again, but a friend's are worth saving too.
    ...(play.rival && !play.computer
      ? [followCues(play.rival, ({ kind }) => kind === "lock" && save())]
      : []),
    followOtherTabs((id) => {
      // The other tab has taken this game up, so from here on this is another one.
      if (id === play.entry.id && play.ending.peek() === null) play.entry.id = newId();
    }),
    () => {
      if (!wasPlayed(summaryOf(play))) forgetGame(play.entry.id);
      else save();
      noteForReload("inPlay", null);
    },
  );
}
