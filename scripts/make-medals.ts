import { readFileSync, writeFileSync } from "node:fs";
import { percentile } from "../harness/statistics.ts";
import { SKILLS } from "../src/bot/skills.ts";
import { TICKS_PER_SECOND } from "../src/engine/rules.ts";
import { MERIT_OF_STEP, measureOf, meritOf, setupOfTable, TABLES } from "../src/modes/ranking.ts";
import type { Setup } from "../src/modes/setup.ts";
import { playBotGame } from "../src/runner/bot-game.ts";

// `npm run medals -- [TABLE...]` measures medals from the bot's games, and writes them to src/modes/medals.json.

const FILE = "src/modes/medals.json";
const GAMES = 15;
/** The weaker skills seldom reach Flash's jewel, so there only the hands differ. */
const FLASH_SKILL = 4;
/** Its games are short, and their times spread widely. */
const FLASH_GAMES = 100;

/**
 * For each medal: the skill, the share of its games that fall short, and when a game for points is stopped. Even the
 * weakest bot lasts far longer than a newcomer in a wide well. The shortest stop lets a three-minute game end.
 */
const BARS = [
  { skill: 1, share: 0.5, minutes: 3.1 },
  { skill: 2, share: 0.5, minutes: 5 },
  { skill: 3, share: 0.5, minutes: 8 },
  { skill: 5, share: 0.8, minutes: 12 },
] as const;

/** A round figure that the measured one meets: two digits of a score, whole seconds, or whole steps. */
function rounded({ mode }: Setup, merit: number): number {
  const measure = measureOf(mode);
  if (measure === "chain") return MERIT_OF_STEP * (Math.ceil(merit / MERIT_OF_STEP) - 1) + 1;
  const unit = measure === "time" ? TICKS_PER_SECOND : 10 ** Math.max(String(merit).length - 2, 0);
  return unit * Math.floor(merit / unit);
}

function measureMedals(setup: Setup): number[] {
  const merits = BARS.map(({ skill, share, minutes }) => {
    const mostTicks = measureOf(setup.mode) === "score" ? minutes * 60 * TICKS_PER_SECOND : Infinity;
    const games = Array.from({ length: setup.rules.flashRows === null ? GAMES : FLASH_GAMES }, (_, seed) =>
      playBotGame(
        setup,
        seed + 1,
        setup.rules.flashRows === null ? skill : FLASH_SKILL,
        SKILLS[skill].pace,
        mostTicks,
      ),
    );
    // A time is taken from the games that set one.
    return rounded(setup, percentile(games.map(meritOf).filter(Number.isFinite), share));
  });
  // Chains are too few steps apart to tell every skill from the next.
  const step = measureOf(setup.mode) === "chain" ? MERIT_OF_STEP : 1;
  return merits.map((merit, index) =>
    Math.min(merit, ...merits.slice(index + 1).map((above, gap) => above - step * (gap + 1))),
  );
}

const byRules = new Map<string, number[]>();
const medals: Record<string, number[]> = JSON.parse(readFileSync(FILE, "utf8"));
for (const table of process.argv.length > 2 ? process.argv.slice(2) : TABLES) {
  const setup = setupOfTable(table);
  if (setup === undefined) throw new Error(`there is no table ${table}; they are ${TABLES.join(", ")}`);
  const key = JSON.stringify(setup.rules);
  medals[table] = byRules.get(key) ?? measureMedals(setup);
  byRules.set(key, medals[table]);
  console.log(table, medals[table]);
}
const lines = Object.entries(medals).map(([table, merits]) => `  "${table}": [${merits.join(", ")}]`);
writeFileSync(FILE, `{\n${lines.join(",\n")}\n}\n`);
