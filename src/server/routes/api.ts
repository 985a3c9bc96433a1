import { type Context, Hono } from "hono";
import { routePath } from "hono/route";
import type { Health } from "../../online/api.ts";
import { PROTOCOL, PROTOCOL_HEADER } from "../../online/protocol.ts";
import { REFUSALS, RefusalError } from "../../online/refusal.ts";
import { addressOfRequest, type ProxyOptions } from "../addresses.ts";
import { withDeadline } from "../deadline.ts";
import { log } from "../log.ts";
import { metrics } from "../metrics.ts";
import type { Matchmaker } from "../rooms/matchmaker.ts";
import { boardRoutes } from "./boards.ts";
import { type Env, hashToken, type Services } from "./context.ts";
import { playerRoutes } from "./players.ts";
import { isReturning, roomRoutes } from "./rooms.ts";

export interface ApiOptions extends Services {
  readonly matchmaker: Matchmaker;
  readonly proxy: ProxyOptions;
  sharedUrl(): string | null;
  isClosing(): boolean;
}

function refuse(context: Context, { refusal, message, retryAfter }: RefusalError): Response {
  metrics.refusals.inc({ cause: refusal });
  // The rest of the body is never read, so the connection cannot carry another request.
  if (refusal === "tooLarge") context.header("Connection", "close");
  if (retryAfter !== undefined) context.header("Retry-After", String(retryAfter));
  return context.json({ error: refusal, message, retryAfter }, REFUSALS[refusal][0]);
}

/** Everything under `/api`. */
export function createApi({ store, limits, matchmaker, proxy, sharedUrl, isClosing }: ApiOptions): Hono<Env> {
  const api = new Hono<Env>().basePath("/api");

  api.use(async (context, next) => {
    const stop = metrics.requests.startTimer();
    context.header("Cache-Control", "no-store");
    const player = hashToken(context.req.header("Authorization"));
    context.set("caller", {
      address: addressOfRequest(context.env.incoming, proxy),
      player,
      isReturning: await isReturning(context.req.path, player, matchmaker),
    });
    await limits.spend("requests", context.var.caller);
    await next();
    stop();
  });

  api.get("/health", async (context) => {
    const pingDatabase = () =>
      withDeadline(store("ping"), 2000).then(
        () => true,
        () => false,
      );
    const ok = !isClosing() && matchmaker.isReady && (await pingDatabase());
    return context.json({ ok, protocol: PROTOCOL, sharedUrl: sharedUrl() } satisfies Health, ok ? 200 : 503);
  });

  api.use(async (context, next) => {
    // Another site's page cannot send this header, since no answer here allows it to.
    if (context.req.header(PROTOCOL_HEADER) !== PROTOCOL) throw new RefusalError("outdated");
    await next();
  });

  api.route("/", playerRoutes({ store, limits }));
  api.route("/", boardRoutes({ store, limits }));
  api.route("/", roomRoutes({ store, limits }, matchmaker, isClosing));
  api.notFound((context) => refuse(context, new RefusalError("notFound")));
  api.onError((error, context) => {
    if (error instanceof RefusalError) return refuse(context, error);
    log.error({ err: error, route: routePath(context) }, "a request failed");
    return refuse(context, new RefusalError("unavailable"));
  });
  return api;
}
