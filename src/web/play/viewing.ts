import { type Signal, signal } from "@preact/signals";
import type { Game } from "../../engine/game.ts";
import { practiceFrom } from "../../engine/modes.ts";
import { type Playback, readTick } from "../../engine/tape.ts";
import type { Replay } from "../../replay/replay.ts";
import { type Survey, seek, surveyOf } from "../../replay/survey.ts";
import { type Undo, undoAll } from "../listen.ts";
import { isFinished, SCENE_MEMORY } from "../render/scene.ts";
import { type Play, playersOf, playTick, playUpTo } from "./play.ts";
import type { Setup } from "./setup.ts";
import { runShow } from "./show.ts";

/** A replay that is being watched. A seek makes a new `play`. */
export interface Viewing {
  readonly replay: Replay;
  readonly survey: Survey;
  readonly shown: Signal<{ readonly play: Play; readonly playback: Playback }>;
  /** How many of the replay's ticks have been played. */
  readonly at: Signal<number>;
  readonly isRunning: Signal<boolean>;
  readonly speed: Signal<number>;
}

function shownAt(replay: Replay, survey: Survey, ticks: number) {
  const playback = seek(survey, ticks - SCENE_MEMORY);
  const play = playUpTo(replay, replay, playback, ticks, { id: "", startedAt: 0 });
  playersOf(play).forEach(holdStill);
  return { playback, play };
}

/** A picture that stands still must not be caught with its score half counted, or its piece half grown. */
function holdStill({ scene, game, readout }: Play): void {
  scene.shownScore = game.score;
  readout.shownScore.value = game.score;
  scene.enteredAt -= SCENE_MEMORY;
}

/** It starts with the first piece: there is nothing to see in a countdown. */
export function createViewing(replay: Replay): Viewing {
  const survey = surveyOf(replay);
  const start = survey.pieceStarts[0] ?? 0;
  return {
    replay,
    survey,
    shown: signal(shownAt(replay, survey, start)),
    at: signal(start),
    isRunning: signal(true),
    speed: signal(1),
  };
}

export function seekTo({ replay, survey, shown, at }: Viewing, ticks: number): void {
  at.value = Math.min(Math.max(ticks, 0), replay.ticks);
  shown.value = shownAt(replay, survey, at.value);
}

export function stepByTick(viewing: Viewing, by: -1 | 1): void {
  viewing.isRunning.value = false;
  seekTo(viewing, viewing.at.value + by);
}

export function stepByPiece(viewing: Viewing, by: -1 | 1): void {
  const { survey, replay, at } = viewing;
  const later = survey.pieceStarts.find((start) => start > at.value) ?? replay.ticks;
  const earlier = survey.pieceStarts.findLast((start) => start < at.value) ?? at.value;
  viewing.isRunning.value = false;
  seekTo(viewing, by === 1 ? later : earlier);
}

export function runOrStop(viewing: Viewing): void {
  const { isRunning, at, replay, survey } = viewing;
  if (!isRunning.value && at.value === replay.ticks) seekTo(viewing, survey.pieceStarts[0] ?? 0);
  isRunning.value = !isRunning.value;
}

/** As it was at the start of the piece that is on show. */
function gameOnShow({ survey, at }: Viewing): Game {
  return seek(survey, survey.pieceStarts.findLast((ticks) => ticks <= at.value) ?? 0).game;
}

export function setupFromHere(viewing: Viewing): Setup {
  return {
    mode: "practice",
    title: viewing.replay.title,
    opponent: null,
    ...practiceFrom(gameOnShow(viewing)),
  };
}

export function runViewing({ replay, shown, at, isRunning, speed }: Viewing): Undo {
  function advance(ticks: number): Play {
    const { play, playback } = shown.peek();
    const hasMore = () => playback.ticks < replay.ticks;
    // The picture runs on past the last tick of a game that has ended.
    const goesOn = () => hasMore() || (play.ending.peek() !== null && !isFinished(play.scene));
    for (let left = ticks; left > 0 && goesOn(); left--)
      playTick(play, hasMore() ? readTick(playback, replay) : [[], []]);
    at.value = playback.ticks;
    if (!goesOn()) isRunning.value = false;
    return play;
  }
  return undoAll(runShow(speed, advance), () => playersOf(shown.peek().play).forEach(holdStill));
}
