import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The first of these that is on the PATH. */
export function findProgram(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const found = names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  if (!found) throw new Error(`${names[0]} is not on the PATH. On Debian or Ubuntu, .ci/run installs it.`);
  return found;
}
