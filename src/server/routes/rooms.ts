import { type Context, Hono } from "hono";
import * as v from "valibot";
import { RefusalError } from "../../online/refusal.ts";
import { parseRoomCode } from "../../online/room-code.ts";
import type { Visitor } from "../rooms/guarded-room.ts";
import type { Matchmaker } from "../rooms/matchmaker.ts";
import { bodyOf, type Env, limitBody, playerOf, type Services } from "./context.ts";

const Join = v.object({ tab: v.pipe(v.string(), v.maxLength(64)) });

/** True if the path is that of a room in which this player has a seat. Every limit waits for this, so it reads no database. */
export async function isReturning(
  path: string,
  tokenHash: string | null,
  matchmaker: Matchmaker,
): Promise<boolean> {
  const code = parseRoomCode(/^\/api\/rooms\/(\w+)$/.exec(path)?.[1] ?? "");
  return code !== null && tokenHash !== null && matchmaker.hasSeat(code, tokenHash);
}

export function roomRoutes(services: Services, matchmaker: Matchmaker, isClosing: () => boolean): Hono<Env> {
  const { store, limits } = services;

  async function visitorOf(context: Context<Env>): Promise<Visitor> {
    const { caller } = context.var;
    const { id, name, rating } = await playerOf(context, services);
    const { tab } = await bodyOf(context, Join);
    return { player: { id, name, rating, tokenHash: caller.player ?? "" }, tab, caller };
  }

  return (
    new Hono<Env>()
      .post("/rooms", limitBody(), async (context) => {
        if (isClosing()) throw new RefusalError("closing");
        const visitor = await visitorOf(context);
        await limits.spend("rooms", context.var.caller);
        return context.json(await matchmaker.openRoom(visitor));
      })
      .post("/rooms/:code", limitBody(), async (context) => {
        const visitor = await visitorOf(context);
        const code = parseRoomCode(context.req.param("code"));
        if (code !== null && visitor.caller.isReturning)
          return context.json(await matchmaker.joinRoom(code, visitor));
        // Every try is counted first, so that many sent at once cannot outrun the limit.
        await limits.spend("wrongCodes", context.var.caller);
        if (code === null) throw new RefusalError("noRoom");
        const refund = () => limits.refund("wrongCodes", context.var.caller);
        const reservation = await matchmaker.joinRoom(code, visitor).catch(async (error) => {
          // A player who keeps trying through a fault of the server has guessed nothing.
          if (!(error instanceof RefusalError && error.refusal === "noRoom")) await refund();
          throw error;
        });
        await refund();
        return context.json(reservation);
      })
      .post("/queue", limitBody(), async (context) => {
        if (isClosing()) throw new RefusalError("closing");
        return context.json(await matchmaker.joinQueue(await visitorOf(context)));
      })
      // For a player who did not see their match end. The answer is null while it is being played.
      .get("/matches/:id{[0-9a-f-]{36}}", async (context) => {
        const id = context.req.param("id");
        if (await matchmaker.isPlaying(id)) return context.json(null);
        const result = await store("findResult", id);
        if (result === null) throw new RefusalError("notFound");
        return context.json(result);
      })
  );
}
