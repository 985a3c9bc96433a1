// `npm run bench -- NAME [--json]`. The exit status is 1 if a budget is missed.
import { type Figure, formatFigure, meetsBudget, roundedValue } from "./figure.ts";

interface Bench {
  measure(): Iterable<Figure> | AsyncIterable<Figure>;
}

// Loaded on demand, so that the bot's memory figure does not include Playwright.
const BENCHES = new Map<string, () => Promise<Bench>>([
  ["boards", () => import("./boards.ts")],
  ["bot", () => import("./bot.ts")],
  ["engine", () => import("./engine.ts")],
  ["load", () => import("./load.ts")],
  ["online", () => import("./online/index.ts")],
  ["page", () => import("./page/index.ts")],
  ["replay", () => import("./replay/index.ts")],
  ["solve", () => import("./solve.ts")],
  ["sound", () => import("./sound/index.ts")],
  ["versus", () => import("./versus.ts")],
  ["versus:duels", async () => ({ measure: (await import("./versus.ts")).measureDuels })],
  ["versus:parties", async () => ({ measure: (await import("./versus.ts")).measureParties })],
]);

const [name = "", ...extra] = process.argv.slice(2).filter((word) => word !== "--json");
const load = BENCHES.get(name);
if (load === undefined || extra.length > 0) {
  console.error(`usage: npm run bench -- ${[...BENCHES.keys()].join("|")} [--json]`);
  process.exit(2);
}

const asJson = process.argv.includes("--json");
const values: Record<string, number> = {};
for await (const figure of (await load()).measure()) {
  if (!meetsBudget(figure)) process.exitCode = 1;
  values[figure.key] = roundedValue(figure);
  if (!asJson) console.log(formatFigure(figure));
}
if (asJson) console.log(JSON.stringify(values));
