import { withoutSecretSeed } from "../../formats/copy.ts";
import type { Replay } from "../../formats/replay.ts";
import { makeReplayLink } from "../../formats/replay-file.ts";
import { loadSavedGame } from "../storage/saved-game.ts";
import { messages } from "../ui/language/current.ts";
import { fileWords } from "../ui/language/files.ts";
import type { Address } from "../ui/router/address.ts";
import { openRefusal } from "../ui/router/refusal.ts";
import { address, goTo, link } from "../ui/router/router.ts";
import { latestGame } from "./current-game.ts";
import { replayOfGame, summaryOf } from "./played-game.ts";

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
    ({ replay }) => open(raceAddress(replay, messages.peek().results.yourGhost)),
    () => openRefusal("game", () => fileWords.peek().damagedGame),
  );
}

/** The replay in the address's link, or that of the game which it names. It never holds a secret seed. */
export function replayAtAddress(): Replay | Promise<Replay> {
  const shared = link.peek();
  const { game = "" } = address.peek();
  if (shared.kind === "replay") return shared.replay;
  const latest = latestGame(game);
  if (!latest) return loadSavedGame(game).then((saved) => withoutSecretSeed(saved).replay);
  return withoutSecretSeed({ summary: summaryOf(latest), replay: replayOfGame(latest) }).replay;
}
