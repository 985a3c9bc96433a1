import { createServer, type Server } from "node:http";
import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from "prom-client";

const registry = new Registry();
const registers = [registry];

export const metrics = {
  rooms: new Gauge({ name: "columnas_rooms", help: "Open rooms", registers }),
  sockets: new Gauge({ name: "columnas_sockets", help: "Open sockets", registers }),
  matches: new Counter({
    name: "columnas_matches_total",
    help: "Matches that ended with a winner",
    labelNames: ["rated"],
    registers,
  }),
  desyncs: new Counter({
    name: "columnas_desyncs_total",
    help: "Hashes that differed from the server's",
    registers,
  }),
  refusals: new Counter({
    name: "columnas_refusals_total",
    help: "Refused requests and messages",
    labelNames: ["cause"],
    registers,
  }),
  requests: new Histogram({
    name: "columnas_request_seconds",
    help: "Time to answer a request under /api",
    registers,
  }),
};

/** Has a port of its own, so that it is never public unless the host makes it so. */
export function createMetricsServer(): Server {
  collectDefaultMetrics({ register: registry });
  return createServer(async (_, response) => {
    response.writeHead(200, { "Content-Type": registry.contentType }).end(await registry.metrics());
  });
}
