import type { Replay } from "../../formats/replay.ts";
import { makeReplayLink } from "../../formats/replay-file.ts";
import { screenMessages } from "../language/screen-messages.ts";
import { loadSavedGame } from "../storage/saved-game.ts";
import type { Address } from "./address.ts";
import { openRefusal } from "./refusal.ts";
import { goTo } from "./router.ts";

/** The address of a replay that is not in the history. */
export function replayAddress(replay: Replay): Address {
  return { link: `replay=${makeReplayLink(replay)}` };
}

/** The address of a race against this replay. */
export function raceAddress(replay: Replay, by?: string): Address {
  return { link: `race=${makeReplayLink(replay)}`, by };
}

/** Races one of the player's own games. A failure to read its replay is said on the screen. */
export function raceOwnGame(id: string, open = goTo): void {
  loadSavedGame(id).then(
    ({ replay }) => open(raceAddress(replay, screenMessages.peek().race.yourGame)),
    () => openRefusal("game", (say) => say.files.damagedGame),
  );
}
