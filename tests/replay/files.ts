import { readdirSync, readFileSync } from "node:fs";
import { makeEnvelope } from "../../src/formats/envelope.ts";

const FOLDER = "tests/fixtures/replays";

/** Saved from the page. They must verify in every later release, so none is ever changed. */
export const REPLAYS = readdirSync(FOLDER).map((name) => `${FOLDER}/${name}`);

export const replayText = (name) => readFileSync(`${FOLDER}/${name}.json`, "utf8");

/** Files that once misled the game. */
export const faultFile = (name) => `tests/fixtures/faults/${name}`;
export const faultText = (name) => readFileSync(faultFile(name), "utf8").trim();

export const BACKUP = "tests/fixtures/backup-1.json";

/** Changed by someone who has also mended the checksum. */
export function forged(text, change) {
  const { format, version, checksum, ...fields } = JSON.parse(text);
  change(fields);
  return makeEnvelope(format.replace("columnas-", ""), version, fields);
}
