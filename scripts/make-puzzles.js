// `npm run puzzles` writes the packs under puzzles/ again. It is seeded, so it writes the same ones.
import { register } from "node:module";

register("./source-as-built.js", import.meta.url);
await import("./puzzles/packs.js");
