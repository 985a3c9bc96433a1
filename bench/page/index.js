// The page's budgets. docs/budgets.md gives the method.
import { measureInPage } from "../in-page.js";
import { frames } from "./frames.js";
import { heap } from "./heap.js";
import { idle } from "./idle.js";
import { latency } from "./latency.js";
import { processorTime } from "./processor-time.js";
import { repaints } from "./repaints.js";
import { size } from "./size.js";
import { twoWells } from "./two-wells.js";

export const measure = () =>
  measureInPage([size, frames, twoWells, processorTime, repaints, latency, idle, heap]);
