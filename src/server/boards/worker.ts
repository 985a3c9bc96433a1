// Games are checked in a thread of their own, so that a long one never holds up a match.

export type CheckerApi = typeof api;

const api = { checkSubmission };
exposeToParent(api);
