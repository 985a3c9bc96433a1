// Which game an address leads to, and the ways into and out of a game.

import * as v from "valibot";
import { isOnline } from "../../modes/seats.ts";
import type { Setup } from "../../modes/setup.ts";
import { isTask } from "../../modes/table.ts";
import { createChunk, NotLoadedError } from "../browser/chunk.ts";
import { savedByOtherTab, UnknownGameError } from "../storage/history.ts";
import type { Entry } from "../storage/lessons.ts";
import type { Params, ScreenName } from "../ui/router/address.ts";
import { currentNotes } from "../ui/router/notes.ts";
import {
  address,
  currentScreen,
  goBack,
  goTo,
  goToTitle,
  link,
  previousScreen,
  replaceScreen,
} from "../ui/router/router.ts";
import { resume } from "./game-view.ts";
import { newGame, type PlayedGame, restoredGame } from "./played-game.ts";

/** The game that was last on show, so that coming back from the settings or a review finds it as it was. */
let latest: PlayedGame | null = null;

savedByOtherTab.on((id) => {
  if (id === latest?.id && currentScreen.peek() !== "game") latest = null;
});

/** That game, if it has this id and no other tab has played on in it. */
export function latestGame(id: string | undefined): PlayedGame | null {
  return latest && id === latest.id && !latest.isStale.peek() ? latest : null;
}

export function openGame(setup: Setup, params: Params = {}): void {
  latest = newGame(setup);
  goTo({ ...params, game: latest.id });
}

/** The lens is on in the course, except in the unaided stages. */
export function lensFor({ pack, lesson }: Entry): Params {
  return { lens: (pack === "course" && lesson?.stage !== "unaided") || pack === "drills" ? "on" : undefined };
}

export function openEntry(entry: Entry): void {
  openGame(entry.setup, lensFor(entry));
}

/** Starts another game in place of the one on show. */
export function replaceGame(setup: Setup, params: Params = { lens: address.peek().lens }): void {
  if (latest?.view.setup === setup && link.peek().kind === "game") {
    replaceScreen(address.peek());
  } else {
    latest = newGame(setup);
    replaceScreen({ ...params, game: latest.id });
  }
}

/** Ends the pause. A game that another tab has played on in is opened again, where that tab has left it. */
export function resumeGame({ id, view, isStale }: PlayedGame): void {
  if (isStale.peek()) replaceScreen(address.peek(), { game: id });
  else resume(view);
}

/** Screens that a game leads back to. From any other, it leads to the title. */
const RETURNED_TO: readonly (ScreenName | null)[] = [
  "learn",
  "course",
  "missed",
  "boards",
  "records",
  "queue",
  "puzzles",
  "editor",
  "review",
  "replay",
];

export function leavesToTitle(): boolean {
  const isFromLesson = previousScreen() === "versus" && latest !== null && isTask(latest.view.setup);
  return !isFromLesson && !RETURNED_TO.includes(previousScreen());
}

export function leaveGame(): void {
  if (leavesToTitle()) goToTitle();
  else goBack();
}

/** A link's text is anyone's, so a ghost's name is cut to the length of a player's. */
const MAX_GHOST_NAME = 20;

/** The game that a link starts. In a race, the address may name the ghost. */
function gameOfLink(setup: Setup): PlayedGame {
  const name = [...(address.peek().by ?? "")].slice(0, MAX_GHOST_NAME).join("") || null;
  return newGame({ ...setup, ghost: setup.ghost && { ...setup.ghost, name } });
}

const savedGameReader = createChunk(() => import("../storage/saved-game.ts"));

/** A link starts afresh. Only its own history entry remembers the game that it started. */
export function gameAtAddress(): PlayedGame | Promise<PlayedGame> {
  const shared = link.peek();
  const id = address.peek().game ?? currentNotes().read("game", v.string());
  const known = latestGame(id);
  if (known) return known;
  const keep = (game: PlayedGame) => {
    latest = game;
    return game;
  };
  if (shared.kind === "game" && id === undefined) return keep(gameOfLink(shared.setup));
  return savedGameReader.load().then((reader) => {
    if (!reader) throw new NotLoadedError();
    return reader
      .loadSavedGame(id ?? "")
      .then((saved) =>
        isOnline(saved.summary) ? Promise.reject(new UnknownGameError()) : restoredGame(saved),
      )
      .catch((error) => (shared.kind === "game" ? gameOfLink(shared.setup) : Promise.reject(error)))
      .then(keep);
  });
}

/** Lets a reload come back to a game that a link started, whether it is paused or over. */
export function noteGame({ id }: PlayedGame): void {
  currentNotes().write("game", id);
}
