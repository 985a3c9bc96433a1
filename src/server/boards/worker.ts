// Games are checked in a thread of their own, so that a long one never holds up a match.

import { exposeToParent } from "../threads.ts";
import { checkSubmission } from "./check.ts";

export type CheckerApi = typeof api;

const api = { checkSubmission };
exposeToParent(api);
