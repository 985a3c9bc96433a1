import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { getRequestListener } from "@hono/node-server";
import { RefusalError } from "../online/refusal.ts";
import { networkUrlOf, type ProxyOptions, publicFolderOf, urlOf } from "./addresses.ts";
import type { DatabaseOptions } from "./database/connect.ts";
import { openStore, type Store } from "./database/store.ts";
import { withDeadline } from "./deadline.ts";
import { createLimits } from "./limits.ts";
import { createFaultLog, log } from "./log.ts";
import { createMetricsServer } from "./metrics.ts";
import { Matchmaker, type MatchmakerOptions } from "./rooms/matchmaker.ts";
import { acceptSockets } from "./rooms/sockets.ts";
import { createApi } from "./routes/api.ts";
import { createSiteListener } from "./site.ts";

export interface ServerOptions extends DatabaseOptions, MatchmakerOptions, ProxyOptions {
  readonly port: number;
  readonly host: string;
  readonly metricsPort?: number | undefined;
}

export interface RunningServer {
  readonly url: string;
  /** Where other devices can open the game, or null. */
  readonly sharedUrl: string | null;
  /** Why there is no online play yet, or null if there is. The solo game is served either way. */
  readonly fault: string | null;
  /** Lets the running matches finish, and takes no new ones. */
  stop(): Promise<void>;
}

const REQUEST_TIMEOUT_MS = 30_000;
/** Longer than proxies keep an idle connection, or one could send a request just as this end closes it. */
const KEEP_ALIVE_MS = 1_000_000;
const SWEEP_EVERY_MS = 3_600_000;
const REOPEN_AFTER_MS = 3000;

const causeOf = (error: unknown) => (error instanceof Error ? error.message || error.name : String(error));

/** Tries to open the database until that works. Gives the first try's fault, or null. */
async function keepOpening(
  options: DatabaseOptions,
  onOpen: (store: Store) => Promise<void>,
  faults = createFaultLog("the database is open"),
): Promise<string | null> {
  const store = await openStore(options).catch((error) => {
    faults.report(
      `the database${options.database ? "" : ` in ${options.data}`} cannot be opened: ${causeOf(error)}`,
    );
    setTimeout(() => keepOpening(options, onOpen, faults), REOPEN_AFTER_MS);
  });
  if (!store) return faults.current;
  await onOpen(store);
  faults.clear();
  return null;
}

/** Serves the game and online play on one port. Rejects if it cannot listen. */
export async function startServer(options: ServerOptions): Promise<RunningServer> {
  // A task that nobody awaits must not end every match by failing.
  process.on("unhandledRejection", (error) => log.error({ err: error }, "a background task failed"));
  let opened: Store | null = null;
  let isClosing = false;
  const store = ((...query: unknown[]) =>
    opened
      ? Reflect.apply(opened, undefined, query)
      : Promise.reject(new RefusalError("unavailable"))) as Store;
  const limits = createLimits();
  const matchmaker = new Matchmaker(store, limits);

  const server = createServer({ requestTimeout: REQUEST_TIMEOUT_MS, keepAliveTimeout: KEEP_ALIVE_MS });
  const sharedUrl = () =>
    options.publicUrl
      ? publicFolderOf(options.publicUrl, options.redis !== undefined)
      : networkUrlOf(server.address() as AddressInfo);
  const api = createApi({ store, limits, matchmaker, proxy: options, sharedUrl, isClosing: () => isClosing });
  const [serveApi, serveSite] = [getRequestListener(api.fetch), createSiteListener()];
  server.on("request", (request, response) =>
    (request.url?.startsWith("/api/") ? serveApi : serveSite)(request, response),
  );
  if (options.metricsPort !== undefined)
    await once(createMetricsServer().listen(options.metricsPort, "127.0.0.1"), "listening");
  await once(server.listen(options.port, options.host), "listening");
  acceptSockets(server);

  const redisFault = await matchmaker.start(options);
  const databaseFault = await keepOpening(options, async (database) => {
    opened = database;
    await matchmaker.takePlayers();
    const sweep = () => store("sweepBoards", Date.now());
    setInterval(sweep, SWEEP_EVERY_MS).unref();
    sweep();
  });
  return {
    url: urlOf(options.host, (server.address() as AddressInfo).port),
    sharedUrl: sharedUrl(),
    fault: databaseFault ?? redisFault,
    async stop() {
      isClosing = true;
      if (opened === null) return;
      log.info("stopping once the running matches have finished");
      await matchmaker.close();
      await withDeadline(store("close"));
    },
  };
}
