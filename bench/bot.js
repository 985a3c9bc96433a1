// How well the bot plays, and how fast. docs/bot.md gives the method.
import { bestMove } from "../src/bot/choose.ts";
import { reviewGame } from "../src/bot/review.ts";
import { SKILL_LEVELS } from "../src/bot/skills.ts";
import { playUntimed, seededPieces } from "../src/bot/untimed-game.ts";
import { playUntil, startPlayback } from "../src/formats/tape.ts";
import { modeRules } from "../src/modes/table.ts";
import { briskReplay, ENDLESS } from "../tests/brisk-player.ts";
import { elapsedMs, mean, median } from "./statistics.ts";

/** On seeds from 1 up, which tuning never uses. */
function playGames(style, count, pieces, height = 13) {
  const rules = modeRules("practice", { width: 6, height });
  const start = performance.now();
  const games = Array.from({ length: count }, (_, index) => {
    const dealt = seededPieces(index + 1, pieces, rules.colours);
    const turns = [
      ...playUntimed({ ...rules, pieces: dealt }, (observation) => bestMove(observation, style)),
    ];
    return {
      pieces: turns.length,
      longest: Math.max(...turns.map(({ steps }) => steps)),
      isOver: turns.at(-1).isOver,
    };
  });
  const lengths = games.map((game) => game.pieces);
  return {
    lengths,
    longest: games.map(({ longest }) => longest),
    lost: games.filter(({ isOver }) => isOver).length,
    ms: (performance.now() - start) / (count * mean(lengths)),
  };
}

function* aims() {
  const survive = playGames({ aim: "survive", skill: 5 }, 20, 5000);
  yield {
    key: "surviveLost",
    what: "survive: lost, of 20 games of 5,000 pieces",
    value: survive.lost,
    unit: "",
    most: 0,
  };
  yield { key: "surviveMs", what: "  a move", value: survive.ms, unit: "ms", most: 1 };

  const { longest, lost, ms } = playGames({ aim: "chain", skill: 5 }, 30, 200);
  yield {
    key: "chainMedian",
    what: "chain: median longest, in 30 games of 200 pieces",
    value: median(longest),
    unit: "steps",
    least: 12,
  };
  yield { key: "chainLeast", what: "  in the worst game", value: Math.min(...longest), unit: "steps" };
  yield { key: "chainMost", what: "  in the best", value: Math.max(...longest), unit: "steps" };
  yield { key: "chainLost", what: "  lost", value: lost, unit: "", most: 0 };
  yield { key: "chainMs", what: "  a move", value: ms, unit: "ms", most: 50 };
  yield {
    key: "memoryMb",
    what: "  the process at its largest",
    value: process.resourceUsage().maxRSS / 1000,
    unit: "MB",
    most: 200,
  };
}

/** Each must do better than the one below. The higher ones never lose in a full well, so survival is tried in a low one. */
function* skills() {
  const trials = [
    [
      "survive",
      "pieces survived on 6×5",
      (skill) => playGames({ aim: "survive", skill }, 100, 5000, 5).lengths,
    ],
    [
      "chain",
      "longest chain in 100 pieces",
      (skill) => playGames({ aim: "chain", skill }, skill === 5 ? 10 : 40, 100).longest,
    ],
  ];
  for (const [aim, what, trial] of trials) {
    let below = 0;
    for (const skill of SKILL_LEVELS) {
      const value = mean(trial(skill));
      yield {
        key: `${aim}Skill${skill}`,
        what: `skill ${skill}: mean ${what}`,
        value,
        unit: "",
        least: Math.ceil(10.5 * below) / 10,
      };
      below = value;
    }
  }
}

function* review() {
  const long = briskReplay("custom", ENDLESS, 7, 36_000);
  const { ticks } = playUntil(startPlayback(long), long, ({ game }) => game.pieces === 300);
  const ms = elapsedMs(() => [...reviewGame({ ...long, ticks })]);
  yield {
    key: "reviewSeconds",
    what: "a review of 300 pieces on 10×14",
    value: ms / 1000,
    unit: "s",
    most: 10,
  };
}

export function* measure() {
  yield* aims();
  yield* skills();
  yield* review();
}
