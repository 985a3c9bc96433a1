import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { getRequestListener } from "@hono/node-server";
import { networkUrlOf, urlOf } from "./addresses.ts";
import type { DatabaseOptions } from "./database/connect.ts";
import type { Store } from "./database/store.ts";
import { openStore } from "./database/store.ts";
import { createLimits } from "./limits.ts";
import { log } from "./log.ts";
import { createMetricsServer } from "./metrics.ts";
import type { MatchmakerOptions } from "./rooms/matchmaker.ts";
import { closeRooms, startMatchmaker } from "./rooms/matchmaker.ts";
import { acceptSockets } from "./rooms/sockets.ts";
import { createApi } from "./routes/api.ts";
import { createSiteListener } from "./site.ts";

export interface ServerOptions extends DatabaseOptions, MatchmakerOptions {
  readonly port: number;
  readonly host: string;
  readonly metricsPort?: number | undefined;
}

export interface RunningServer {
  readonly url: string;
  /** Where other devices can open the game, or null. */
  readonly sharedUrl: string | null;
  /** Why there is no online play, or null if there is. The solo game is served either way. */
  readonly fault: string | null;
  /** Lets the running matches finish, and takes no new ones. */
  stop(): Promise<void>;
}

const REQUEST_TIMEOUT_MS = 30_000;
const SWEEP_EVERY_MS = 3_600_000;

const causeOf = (error: unknown) => (error instanceof Error ? error.message || error.name : String(error));

async function startOnline(options: ServerOptions): Promise<{ store: Store | null; fault: string | null }> {
  let store: Store;
  try {
    store = await openStore(options);
  } catch (error) {
    return {
      store: null,
      fault: `the database${options.database ? "" : ` in ${options.data}`} cannot be opened: ${causeOf(error)}`,
    };
  }
  try {
    await startMatchmaker(store, options);
    return { store, fault: null };
  } catch {
    return { store: null, fault: "Redis does not answer" };
  }
}

/** Serves the game and online play on one port. Rejects if it cannot listen. */
export async function startServer(options: ServerOptions): Promise<RunningServer> {
  // Colyseus leaves many of its calls to Redis unawaited, and one that fails must not end every match.
  process.on("unhandledRejection", (error) => log.error({ err: error }, "a background task failed"));
  const server = createServer({ requestTimeout: REQUEST_TIMEOUT_MS });
  const { store, fault } = await startOnline(options);
  const sweep = () => store?.("sweepBoards", Date.now());
  setInterval(sweep, SWEEP_EVERY_MS).unref();
  sweep();
  let isClosing = false;
  const sharedUrl = () =>
    options.publicUrl ? `${options.publicUrl.origin}/` : networkUrlOf(server.address() as AddressInfo);
  const limits = createLimits();
  const api = createApi({
    store,
    limits,
    isBehindProxy: options.publicUrl !== undefined,
    sharedUrl,
    isClosing: () => isClosing,
  });
  const [serveApi, serveSite] = [getRequestListener(api.fetch), createSiteListener()];
  server.on("request", (request, response) =>
    (request.url?.startsWith("/api/") ? serveApi : serveSite)(request, response),
  );

  if (options.metricsPort !== undefined)
    await once(createMetricsServer().listen(options.metricsPort, "127.0.0.1"), "listening");
  await once(server.listen(options.port, options.host), "listening");
  if (store) acceptSockets(server, limits, options.publicUrl !== undefined);
  return {
    url: urlOf(options.host, (server.address() as AddressInfo).port),
    sharedUrl: sharedUrl(),
    fault,
    async stop() {
      isClosing = true;
      if (store === null) return;
      log.info("stopping once the running matches have finished");
      await closeRooms();
      await store("close");
    },
  };
}
