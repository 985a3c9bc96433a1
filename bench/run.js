// `npm run bench -- NAME [--json]`. The status is 1 if a budget is missed.
import { register } from "node:module";

register("../scripts/source-as-built.js", import.meta.url);

const BENCHES = {
  bot: () => import("./bot.js"),
  engine: () => import("./engine.js"),
  page: () => import("./page/index.js"),
  replay: () => import("./replay/index.js"),
  solve: () => import("./solve.js"),
  versus: () => import("./versus.js"),
};

const names = process.argv.slice(2).filter((word) => word !== "--json");
const [name] = names;
if (names.length !== 1 || !Object.hasOwn(BENCHES, name)) {
  console.error(`usage: npm run bench -- ${Object.keys(BENCHES).join("|")} [--json]`);
  process.exit(2);
}

const asJson = process.argv.includes("--json");
const figures = {};
for await (const { key, what, value, unit, most = Infinity, least = -Infinity } of (
  await BENCHES[name]()
).measure()) {
  const holds = value <= most && value >= least;
  if (!holds) process.exitCode = 1;
  figures[key] = Number(value.toFixed(2));
  const budget = [least > -Infinity && `at least ${least}`, most < Infinity && `at most ${most}`]
    .filter(Boolean)
    .join(", ");
  const verdict = budget && `${budget}: ${holds ? "ok" : "MISSED"}`;
  if (!asJson) console.log(`${what.padEnd(58)}${`${figures[key]} ${unit}`.padEnd(20)}${verdict}`.trimEnd());
}
if (asJson) console.log(JSON.stringify(figures));
