import { useLayoutEffect, useState } from "preact/hooks";
import { SKILLS } from "../../bot/skills.ts";
import { withoutCountdown } from "../../modes/base-rules.ts";
import { modeRules, modeSetup, type Setup } from "../../modes/setup.ts";
import { botSource } from "../../runner/bot-source.ts";
import { disposeAll } from "../browser/events.ts";
import { randomSeed } from "../browser/random-id.ts";
import { searchInWorker } from "./bot/client.ts";
import { createGameView, type GameView, isAtRest } from "./game-view.ts";
import { runLoop } from "./loop.ts";

const SETUP: Setup = { ...modeSetup("practice"), rules: withoutCountdown(modeRules("practice")) };

/** The bot building chains, for Watch and the title's demo. Its games are not kept. */
function createBotGame(speed: number): GameView {
  const source = botSource(
    { style: { aim: "chain", skill: 5 }, pace: SKILLS[5].pace, holdsGame: true },
    searchInWorker,
  );
  const view = createGameView(SETUP, randomSeed(), () => source);
  view.speed.value = speed;
  return view;
}

/** Runs one game of the bot's after another. */
export function useBotGame(firstSpeed: number): GameView {
  const [view, setView] = useState(() => createBotGame(firstSpeed));
  useLayoutEffect(
    () =>
      disposeAll(
        runLoop(view),
        view.frames.on(() => isAtRest(view) && setView(createBotGame(view.speed.peek()))),
      ),
    [view],
  );
  return view;
}
