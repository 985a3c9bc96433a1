// `npm run tune -- AIM [GENERATIONS]` improves the bot's weights for one aim, and writes them to their file.
// `npm run tune -- network` trains the chain network from nothing.
import { trainNetwork } from "./tune/network.ts";
import { TRIALS, tuneSolo } from "./tune/solo.ts";
import { tuneVersus } from "./tune/versus.ts";

const AIMS = [...TRIALS.map((known) => known.aim), "versus", "network"];

const [aim = "", generations = "10"] = process.argv.slice(2);
if (!AIMS.includes(aim) || !/^\d+$/.test(generations)) {
  console.error(`usage: npm run tune -- ${AIMS.join("|")} [GENERATIONS]`);
  process.exit(2);
}

const trial = TRIALS.find((known) => known.aim === aim);
if (trial) tuneSolo(trial, Number(generations));
else if (aim === "network") trainNetwork();
else await tuneVersus(Number(generations));
