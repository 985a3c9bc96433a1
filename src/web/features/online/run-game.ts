import { effect, signal } from "@preact/signals";
import { skipIfBehind, trailingSpeed } from "../../../online/match-client.ts";
import type { MatchResult } from "../../../online/protocol.ts";
import { ownSpeed, sendInputs } from "../../../online/room-client.ts";
import { type Dispose, disposeAll, listen } from "../../browser/events.ts";
import type { GameView } from "../../gameplay/game-view.ts";
import { keepAwake } from "../../gameplay/keep-awake.ts";
import { runLoop } from "../../gameplay/loop.ts";
import { showSceneOf } from "../../gameplay/scene.ts";
import { playGameSound } from "../../gameplay/sound-on-demand.ts";
import { pollPadsInUse } from "../../input/pads.ts";
import { type OnlineGame, resetView, saveOnlineGame, viewsOf } from "./online-game.ts";
import { historyIdOf, onScreen } from "./outcomes.ts";
import type { Session } from "./session.ts";

/** True if the match was played to its end, so that there is a last animation to show. */
export function wasPlayedOut({ places, isForfeit }: MatchResult): boolean {
  return places !== null && !isForfeit;
}

/** The jewels are hidden while anyone is away, and shown again for the countdown that follows. */
function statusOf({ room, result, isDown, fault }: Session): GameView["status"]["value"] {
  const hold = room.value?.match?.hold;
  if (result.value) return wasPlayedOut(result.value) ? "running" : "stopped";
  if (isDown.value || fault.value || hold?.resumesIn === null) return "paused";
  return hold ? "stopped" : "running";
}

/** Runs an online match for as long as it is on show. */
export function runOnlineGame(session: Session, game: OnlineGame): Dispose {
  const { client, result } = session;
  const { own, trailing, view, played } = game;
  const save = () => saveOnlineGame(game, result.peek());

  function paceOwn(ownView: GameView): void {
    pollPadsInUse();
    const hasEnded = ownView.ending.peek() !== null || result.peek() !== null;
    ownView.speed.value = hasEnded ? 1 : ownSpeed(client, performance.now());
  }

  function paceTrailing(): void {
    if (skipIfBehind(game.client)) resetView(trailing);
    trailing.speed.value = trailing.ending.peek() === null ? trailingSpeed(game.client) : 1;
  }

  const historyId = historyIdOf(game.client.about);
  onScreen.add(historyId);
  return disposeAll(
    () => onScreen.delete(historyId),
    effect(() => {
      const status = statusOf(session);
      // A press made during a hold was not meant for the first tick after it.
      if (view.status.peek() !== "running")
        for (const { controls } of played?.people ?? []) controls.presses = [];
      for (const one of viewsOf(game)) one.status.value = status;
    }),
    ...(own ? [runLoop(own, () => paceOwn(own)), own.frames.on(() => sendInputs(client))] : []),
    runLoop(trailing, paceTrailing),
    // The pace is no playback speed, so the sound must not stop when the page is catching up.
    playGameSound({ ...view, speed: signal(1) }),
    showSceneOf(view, played !== null),
    keepAwake(view),
    view.confirmed.on(
      ({ kind, well }) => well === view.own.index && (kind === "lock" || kind === "finish") && save(),
    ),
    listen("pagehide", save),
  );
}
