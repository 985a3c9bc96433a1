import { type Signal, signal } from "@preact/signals";
import * as v from "valibot";
import { gameAt } from "../../../engine/state.ts";
import type { Replay } from "../../../formats/replay.ts";
import { practiceFrom } from "../../../modes/practice.ts";
import { ownWell } from "../../../modes/seats.ts";
import type { Setup } from "../../../modes/setup.ts";
import { indexReplay, type ReplayIndex, seek } from "../../../runner/replay-index.ts";
import { currentTick } from "../../../runner/runner.ts";
import { tapeSources } from "../../../runner/source.ts";
import { type Dispose, disposeAll, listen } from "../../browser/events.ts";
import { createGameView, type GameView, seekView } from "../../gameplay/game-view.ts";
import { runLoop } from "../../gameplay/loop.ts";
import { toggleRunning } from "../../gameplay/playback.ts";
import { ANIMATION_MEMORY } from "../../render/animation.ts";
import { currentNotes } from "../../ui/router/notes.ts";

/** A replay that is being watched. */
export interface ReplayPlayer {
  readonly replay: Replay;
  readonly index: ReplayIndex;
  readonly view: GameView;
  /** How many of the replay's ticks have been played. */
  readonly tick: Signal<number>;
}

/** There is nothing to see in a countdown, so a replay starts with its first piece. */
export function firstTick({ pieceStarts }: ReplayIndex): number {
  return pieceStarts[0] ?? 0;
}

const Place = v.object({ tick: v.number(), speed: v.number(), isRunning: v.boolean() });

/** Creates a player at the place where this history entry left it, or else at the first piece. */
export function createReplayPlayer(replay: Replay): ReplayPlayer {
  const index = indexReplay(replay, ownWell(replay));
  const view = createGameView(replay, replay.seed, tapeSources(replay));
  const player = { replay, index, view, tick: signal(0) };
  const place = currentNotes().read("place", Place) ?? { tick: firstTick(index), speed: 1, isRunning: true };
  seekTo(player, place.tick);
  view.speed.value = place.speed;
  view.status.value = place.isRunning ? "running" : "stopped";
  return player;
}

export function runReplayPlayer({ replay, view, tick }: ReplayPlayer): Dispose {
  const notes = currentNotes();
  function notePlace(): void {
    notes.write("place", {
      tick: tick.peek(),
      speed: view.speed.peek(),
      isRunning: view.status.peek() === "running",
    });
  }
  return disposeAll(
    runLoop(view),
    view.frames.on(() => {
      tick.value = currentTick(view.runner);
      // A game that has ended runs on until its last animation is over.
      if (tick.peek() === replay.ticks && view.ending.peek() === null) view.status.value = "stopped";
    }),
    listen("pagehide", notePlace),
    notePlace,
  );
}

export function seekTo({ replay, index, view, tick }: ReplayPlayer, to: number): void {
  tick.value = Math.min(Math.max(to, 0), replay.ticks);
  seekView(view, replay, seek(index, tick.value - ANIMATION_MEMORY), tick.value);
}

export function stepByTick(player: ReplayPlayer, by: -1 | 1): void {
  player.view.status.value = "stopped";
  seekTo(player, player.tick.value + by);
}

export function stepByPiece(player: ReplayPlayer, by: -1 | 1): void {
  const { index, replay, tick } = player;
  const later = index.pieceStarts.find((start) => start > tick.value) ?? replay.ticks;
  const earlier = index.pieceStarts.findLast((start) => start < tick.value) ?? tick.value;
  player.view.status.value = "stopped";
  seekTo(player, by === 1 ? later : earlier);
}

export function playOrStop(player: ReplayPlayer): void {
  const { view, tick, replay, index } = player;
  if (view.status.value !== "running" && tick.value === replay.ticks) seekTo(player, firstTick(index));
  toggleRunning(view);
}

/** Practice from the start of the piece that is on show. */
export function setupFromHere({ replay, index, tick }: ReplayPlayer): Setup {
  const start = index.pieceStarts.findLast((ticks) => ticks <= tick.value) ?? 0;
  return practiceFrom(gameAt(seek(index, start), ownWell(replay)), replay.title);
}
