// An online match on the page: the player's own well from one runner, and the others' from another that trails it.

import { untracked } from "@preact/signals";
import type { MatchClient } from "../../../online/match-client.ts";
import type { MatchResult } from "../../../online/protocol.ts";
import type { Controls } from "../../../runner/controls.ts";
import { type GameView, present, viewOfRunner } from "../../gameplay/game-view.ts";
import { type PlayedGame, playedGameOf, replayOfGame, summaryOf } from "../../gameplay/played-game.ts";
import { resetWell } from "../../gameplay/well-view.ts";
import { games, saveGame } from "../../storage/history.ts";
import { historyIdOf, outcomeOf } from "./outcomes.ts";

export interface OnlineGame {
  readonly client: MatchClient;
  /** Every well, for the picture and the sound. */
  readonly view: GameView;
  /** A view for each runner, with the wells that are drawn from it. A watcher has only the trailing one. */
  readonly own: GameView | null;
  readonly trailing: GameView;
  /** Null for a watcher. */
  readonly played: PlayedGame | null;
}

export function createOnlineGame(client: MatchClient, controls: Controls): OnlineGame {
  const { about, setup } = client;
  if (client.own === null || about.you === null) {
    const view = viewOfRunner(setup, client.trailing);
    return { client, view, own: null, trailing: view, played: null };
  }
  const own = viewOfRunner(setup, client.own, (well) => well === about.you);
  const trailing = viewOfRunner(setup, client.trailing, (well) => well !== about.you);
  const view: GameView = { ...own, wells: trailing.wells.toSpliced(about.you, 0, own.own) };
  const id = historyIdOf(about);
  const people = [{ index: about.you, well: about.you, controls }];
  return {
    client,
    view,
    own,
    trailing,
    played: playedGameOf(view, people, id, untracked(() => games.get(id))?.startedAt ?? Date.now()),
  };
}

export function viewsOf({ own, trailing }: OnlineGame): GameView[] {
  return own ? [own, trailing] : [trailing];
}

/** Call after a runner has jumped. */
export function resetView(view: GameView): void {
  view.wells.forEach(resetWell);
  present(view);
}

/** Puts the match into the history as far as it is confirmed. */
export function saveOnlineGame({ played, client: { about } }: OnlineGame, result: MatchResult | null): void {
  if (played === null) return;
  const online = {
    outcome: result && outcomeOf(result, about.you),
  };
  saveGame({ ...summaryOf(played), online }, replayOfGame(played));
}
