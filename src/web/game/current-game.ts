// Which game an address leads to, and the ways into and out of a game.

import * as v from "valibot";
import type { Replay } from "../../formats/replay.ts";
import { isOnline } from "../../modes/seats.ts";
import type { Setup } from "../../modes/setup.ts";
import type { Dispose } from "../browser/dispose.ts";
import { disposeAll } from "../browser/dispose.ts";
import { listen } from "../browser/listen.ts";
import type { Entry } from "../puzzles/entries.ts";
import type { Params, ScreenName } from "../router/address.ts";
import { currentNotes } from "../router/notes.ts";
import {
  address,
  currentScreen,
  goBack,
  goTo,
  goToTitle,
  link,
  previousScreen,
  replaceScreen,
  setParams,
} from "../router/router.ts";
import { savedByOtherTab } from "../storage/history.ts";
import { loadSavedGame, UnknownGameError } from "../storage/saved-game.ts";
import { partIsMissing } from "../ui/not-loaded.tsx";
import type { PlayedGame } from "./played-game.ts";
import { newGame, replayOfGame, restoredGame } from "./played-game.ts";

/** The game that was last on show, so that coming back from the settings or a review finds it as it was. */
let latest: PlayedGame | null = null;

savedByOtherTab.on((id) => {
  if (id === latest?.id.peek() && currentScreen.peek() !== "game") latest = null;
});

export function openGame(setup: Setup, params: Params = {}): void {
  latest = newGame(setup);
  goTo({ ...params, game: latest.id.peek() });
}

/** The course has the lens on, but where a shape is to be found unaided. */
export function lensFor({ pack, lesson }: Entry): Params {
  return { lens: (pack === "course" && lesson?.stage !== "unaided") || pack === "drills" ? "on" : undefined };
}

export function openEntry(entry: Entry): void {
  openGame(entry.setup, lensFor(entry));
}

/** The replay that the address races against, if any. */
export function raceGhost(): Replay | undefined {
  return link.value.kind === "game" ? link.value.ghost : undefined;
}

/** Starts another game in place of the one on show. */
export function replaceGame(setup: Setup, params: Params = { lens: address.peek().lens }): void {
  if (latest?.view.setup === setup && link.peek().kind === "game") {
    replaceScreen(address.peek());
  } else {
    latest = newGame(setup);
    replaceScreen({ ...params, game: latest.id.peek() });
  }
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
  const isFromLesson = previousScreen() === "versus" && latest?.view.setup.rules.goal != null;
  return !isFromLesson && !RETURNED_TO.includes(previousScreen());
}

export function leaveGame(): void {
  if (leavesToTitle()) goToTitle();
  else goBack();
}

/** A link starts afresh. Only its own history entry remembers the game that it started. */
export function gameAtAddress(): PlayedGame | Promise<PlayedGame> {
  const shared = link.peek();
  const id = address.peek().game ?? currentNotes().read("game", v.string());
  if (latest && id === latest.id.peek()) return latest;
  const keep = (game: PlayedGame) => {
    latest = game;
    return game;
  };
  if (shared.kind === "game" && id === undefined) return keep(newGame(shared.setup));
  return loadSavedGame(id ?? "")
    .then(({ summary, replay }) =>
      isOnline(summary) ? Promise.reject(new UnknownGameError()) : restoredGame(summary, replay),
    )
    .catch((error) => (shared.kind === "game" ? newGame(shared.setup) : Promise.reject(error)))
    .then(keep);
}

/** Keeps the address leading to this game for as long as it is on show. */
export function keepInAddress({ id, view }: PlayedGame): Dispose {
  if (link.peek().kind !== "game")
    return id.subscribe((game) => game !== address.peek().game && setParams({ game }));
  const notes = currentNotes();
  return disposeAll(
    id.subscribe((game) => notes.write("game", game)),
    // Only a reload in mid-game comes back to a link's game, or one that tries again to fetch its results.
    listen(
      "pagehide",
      () => view.ending.peek() !== null && !partIsMissing.peek() && notes.write("game", null),
    ),
  );
}

/** The replay in the address's link, or that of the game which it names. */
export function replayAtAddress(): Replay | Promise<Replay> {
  const shared = link.peek();
  const { game = "" } = address.peek();
  if (shared.kind === "replay") return shared.replay;
  return game === latest?.id.peek() ? replayOfGame(latest) : loadSavedGame(game).then(({ replay }) => replay);
}
