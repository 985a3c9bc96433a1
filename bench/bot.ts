// How well the bot plays, and how fast. docs/bot.md gives the method.

import { playBriskGame } from "../harness/brisk-player.ts";
import { elapsedMs, mean, median, processorMs, sum } from "../harness/statistics.ts";
import { bestMove, type SoloStyle } from "../src/bot/choose.ts";
import { reviewGame } from "../src/bot/review.ts";
import type { Aim } from "../src/bot/skills.ts";
import { type PlayedMove, playUntimed, seededPieces } from "../src/bot/untimed-game.ts";
import { soloGame } from "../src/engine/state.ts";
import { playUntil, startPlayback } from "../src/formats/tape.ts";
import { SKILL_LEVELS } from "../src/modes/options.ts";
import { modeRules } from "../src/modes/setup.ts";
import type { Figure } from "./figure.ts";

function playGame(style: SoloStyle, seed: number, pieces: number, height: number) {
  const rules = modeRules("practice", { width: 6, height });
  const dealt = seededPieces(seed, pieces, rules.colours);
  const turns: PlayedMove[] = [];
  const ms = processorMs(() =>
    turns.push(...playUntimed({ ...rules, pieces: dealt }, (observation) => bestMove(observation, style))),
  );
  return {
    pieces: turns.length,
    longest: Math.max(...turns.map(({ steps }) => steps)),
    isOver: turns.some(({ isOver }) => isOver),
    ms,
  };
}

/** Plays seeds from 1 up, which the tuner never uses. */
function playGames(style: SoloStyle, count: number, pieces: number, height = 13) {
  const games = Array.from({ length: count }, (_, index) => playGame(style, index + 1, pieces, height));
  const lengths = games.map((game) => game.pieces);
  return {
    lengths,
    longest: games.map(({ longest }) => longest),
    lost: games.filter(({ isOver }) => isOver).length,
    ms: sum(games.map(({ ms }) => ms)) / sum(lengths),
  };
}

function* bestSkill(): Generator<Figure> {
  const survive = playGames({ aim: "survive", skill: 5 }, 20, 5000);
  yield {
    key: "surviveLost",
    label: "survive: lost, of 20 games of 5,000 pieces",
    value: survive.lost,
    max: 0,
  };
  yield { key: "surviveMs", label: "  a move", value: survive.ms, unit: "ms", max: 1 };

  const { longest, lost, ms } = playGames({ aim: "chain", skill: 5 }, 30, 200);
  yield {
    key: "chainMedian",
    label: "chain: median longest, in 30 games of 200 pieces",
    value: median(longest),
    unit: "steps",
    min: 14,
  };
  yield { key: "chainLeast", label: "  in the worst game", value: Math.min(...longest), unit: "steps" };
  yield { key: "chainMost", label: "  in the best", value: Math.max(...longest), unit: "steps" };
  yield { key: "chainLost", label: "  lost", value: lost, max: 0 };
  yield { key: "chainMs", label: "  a move", value: ms, unit: "ms", max: 50 };
  yield {
    key: "memoryMb",
    label: "  the process's peak memory",
    value: process.resourceUsage().maxRSS / 1000,
    unit: "MB",
    max: 200,
  };
}

function* hints(): Generator<Figure> {
  const { longest, lost } = playGames({ aim: "chain", skill: 5, goal: 8 }, 10, 100);
  yield {
    key: "hintMedian",
    label: "hints for 8: median longest, in 10 games of 100 pieces",
    value: median(longest),
    unit: "steps",
    min: 8,
  };
  yield { key: "hintLost", label: "  lost", value: lost, max: 0 };
}

/** Each skill must beat the one below it by 5%. */
function* skillLadder(aim: Aim, label: string, trial: (style: SoloStyle) => number[]): Generator<Figure> {
  let below = 0;
  for (const skill of SKILL_LEVELS) {
    const value = mean(trial({ aim, skill }));
    const min = Math.ceil(10.5 * below) / 10;
    yield { key: `${aim}Skill${skill}`, label: `skill ${skill}: mean ${label}`, value, min };
    below = value;
  }
}

function* review(): Generator<Figure> {
  const replay = playBriskGame(10);
  const { ticks } = playUntil(startPlayback(replay), replay, (state) => soloGame(state).pieces === 300);
  const ms = elapsedMs(() => [...reviewGame({ ...replay, ticks }, 0)]);
  yield {
    key: "reviewSeconds",
    label: "a review of 300 pieces on 10×14",
    value: ms / 1000,
    unit: "s",
    max: 10,
  };
}

export function* measure(): Generator<Figure> {
  yield* bestSkill();
  yield* hints();
  // The higher skills never lose in a full-height well, so survival is compared in a low one.
  yield* skillLadder("survive", "pieces survived on 6×5", (style) => playGames(style, 100, 5000, 5).lengths);
  yield* skillLadder(
    "chain",
    "longest chain in 100 pieces",
    (style) => playGames(style, style.skill === 5 ? 10 : 40, 100).longest,
  );
  yield* review();
}
