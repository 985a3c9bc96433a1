// comlink's types give the adapter as a default export inside a default export.

import { parentPort, Worker } from "node:worker_threads";
import { type Endpoint, expose, wrap } from "comlink";
import nodeAdapter from "comlink/dist/umd/node-adapter.js";
import { captureOutput } from "./log.ts";

const endpointOf = nodeAdapter as unknown as (port: unknown) => Endpoint;

export function startThread<Api>(file: URL) {
  const worker = new Worker(file);
  // Each call in flight has a listener.
  worker.setMaxListeners(0);
  return { api: wrap<Api>(endpointOf(worker)), stop: () => worker.terminate() };
}

export function exposeToParent(api: object): void {
  captureOutput();
  expose(api, endpointOf(parentPort));
}
