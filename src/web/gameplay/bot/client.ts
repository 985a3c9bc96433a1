import { proxy, type Remote, wrap } from "comlink";
import type { WellIndex } from "../../../engine/rules.ts";
import type { Replay } from "../../../formats/replay.ts";
import type { Search } from "../../../runner/bot-source.ts";
import type { Dispose } from "../../browser/events.ts";
import { botFailed } from "./status.ts";
import type { BotApi } from "./worker.ts";

/** `onFailure` is called if the worker's code cannot be fetched or run. */
function startWorker(onFailure: () => void) {
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  worker.addEventListener("error", onFailure);
  return { api: wrap<BotApi>(worker), stop: () => worker.terminate() };
}

let searcher: ReturnType<typeof startWorker> | undefined;

function dropSearcher(): void {
  searcher?.stop();
  searcher = undefined;
  botFailed.value = true;
}

/** Searches in the shared worker. If the worker fails, `done` is never called, and the next search starts a new one. */
export const searchInWorker: Search = (observation, style, done) => {
  searcher ??= startWorker(dropSearcher);
  searcher.api.rankMoves(observation, style).then((ranking) => {
    botFailed.value = false;
    done(ranking);
  }, dropSearcher);
};

/** A long job has a worker of its own, so that cancelling it stops the work at once. */
export function runJob<Answer>(
  job: (api: Remote<BotApi>) => Promise<Answer>,
  done: (answer: Answer) => void,
  onFailure: () => void,
): Dispose {
  const { api, stop } = startWorker(onFailure);
  job(api).then(done, onFailure).finally(stop);
  return stop;
}

export function reviewJob(replay: Replay, well: WellIndex, onProgress: (share: number) => void) {
  return (api: Remote<BotApi>) => api.review(replay, well, proxy(onProgress));
}
