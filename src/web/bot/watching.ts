import { type Signal, signal } from "@preact/signals";
import { createHands } from "../../bot/hands.ts";
import { SKILLS } from "../../bot/skills.ts";
import { modeRules, withoutCountdown } from "../../engine/modes.ts";
import type { Undo } from "../listen.ts";
import { createPlay, type Play, playTick } from "../play/play.ts";
import { runShow } from "../play/show.ts";
import { isFinished } from "../render/scene.ts";
import { askForMoves } from "./ask.ts";

const RULES = withoutCountdown(modeRules("practice"));

function newGame() {
  const play = createPlay({ mode: "practice", rules: RULES, seed: null, title: null, opponent: null });
  const search = { isRunning: false };
  const hands = createHands(play.game, { aim: "chain", skill: 5 }, SKILLS[5].pace, (sight, style, hear) => {
    search.isRunning = true;
    askForMoves(sight, style, (ranking) => {
      search.isRunning = false;
      hear(ranking);
    });
  });
  return { play, hands, search };
}

/** The bot at play, for as long as anyone looks. Its games are not kept. */
export interface Watching {
  readonly shown: Signal<ReturnType<typeof newGame>>;
  readonly speed: Signal<number>;
}

export function createWatching(speed: number): Watching {
  return { shown: signal(newGame()), speed: signal(speed) };
}

export function runWatching({ shown, speed }: Watching): Undo {
  return runShow(speed, (ticks): Play => {
    const { play, hands, search } = shown.peek();
    // Nobody else is playing, so the game waits for the search, and goes the same at any speed.
    for (let left = ticks; left > 0 && !search.isRunning; left--) playTick(play, [hands(), []]);
    if (isFinished(play.scene)) shown.value = newGame();
    return play;
  });
}
