// The page's budgets. docs/budgets.md gives the method.
import { measureInPage } from "../in-page.ts";
import { chainFrames, matchFrames } from "./frames.ts";
import { heap } from "./heap.ts";
import { idle } from "./idle.ts";
import { latency } from "./latency.ts";
import { repaints } from "./repaints.ts";

export const measure = () => measureInPage([chainFrames, matchFrames, repaints, latency, idle, heap]);
