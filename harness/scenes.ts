import { readdirSync } from "node:fs";

/** The number of every scene, from the names of their folders. */
export const SCENES = readdirSync("src/web/scenes")
  .map((name) => Number.parseInt(name, 10))
  .filter(Number.isInteger);
