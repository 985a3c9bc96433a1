import { readdirSync, readFileSync } from "node:fs";
import { createRandom, drawBelow, hashOf } from "../../src/engine/random.ts";
import { hasEnded } from "../../src/engine/state.ts";
import { replayOf } from "../../src/formats/replay.ts";
import { modeSetup } from "../../src/modes/setup.ts";
import { createRunner, stepRunner } from "../../src/runner/runner.ts";

const FOLDER = "tests/fixtures/replays";

/** Written by the releases. They must verify in every later one, so none is ever changed. */
export const REPLAYS = [FOLDER, "tests/fixtures/d22d335/replays"].flatMap((folder) =>
  readdirSync(folder).map((name) => `${folder}/${name}`),
);

export const replayText = (name) => readFileSync(`${FOLDER}/${name}.json`, "utf8");

/** Files that once misled the game. */
export const faultFile = (name) => `tests/fixtures/faults/${name}`;
export const faultText = (name) => readFileSync(faultFile(name), "utf8").trim();

export const BACKUP = "tests/fixtures/backup-1.json";
export const BACKUPS = [
  BACKUP,
  "tests/fixtures/d22d335/backup.json",
  "tests/fixtures/d22d335/backup-online.json",
];

/** Changed by someone who has also mended the checksum. */
export function forged(text, change) {
  const { format, version, checksum, ...fields } = JSON.parse(text);
  change(fields);
  const body = { format, version, ...fields };
  return JSON.stringify({ ...body, checksum: hashOf(JSON.stringify(body)).toString(16).padStart(8, "0") });
}

/** The replay of a whole party, in which each well gets presses of its own at random. */
export function playParty(players) {
  const setup = modeSetup("party", { players });
  const random = createRandom(players);
  const read = () =>
    ["left", "right", "cycleUp", "hardDrop", "attack"].filter(() => drawBelow(random, 8) === 0);
  const runner = createRunner(setup, 5, () => ({ read }));
  while (!hasEnded(runner.state)) stepRunner(runner);
  return replayOf(
    setup,
    { ...runner.recorder, inputs: Uint8Array.from(runner.recorder.inputs) },
    runner.state,
  );
}
