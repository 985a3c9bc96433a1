// `npm run tune -- AIM [GENERATIONS]` improves the bot's weights for one aim, and writes them to their file.
import { TRIALS, tuneSolo } from "./tune/solo.ts";
import { tuneVersus } from "./tune/versus.ts";

const AIMS = [...TRIALS.map((known) => known.aim), "versus"];

const [aim = "", generations = "10"] = process.argv.slice(2);
if (!AIMS.includes(aim) || !/^\d+$/.test(generations)) {
  console.error(`usage: npm run tune -- ${AIMS.join("|")} [GENERATIONS]`);
  process.exit(2);
}

const trial = TRIALS.find((known) => known.aim === aim);
if (trial) tuneSolo(trial, Number(generations));
else await tuneVersus(Number(generations));
