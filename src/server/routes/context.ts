import { createHash } from "node:crypto";
import type { HttpBindings } from "@hono/node-server";
import type { Context, MiddlewareHandler } from "hono";
import { bodyLimit } from "hono/body-limit";
import * as v from "valibot";
import { RefusalError } from "../../online/refusal.ts";
import type { StoredPlayer } from "../database/players.ts";
import type { Store } from "../database/store.ts";
import { type Caller, type Limits, MAX_BODY_BYTES } from "../limits.ts";

export interface Services {
  readonly store: Store;
  readonly limits: Limits;
}

export interface Env {
  Bindings: HttpBindings;
  Variables: { caller: Caller };
}

export function hashToken(authorization: string | undefined): string | null {
  const token = /^Bearer ([\w-]{32,128})$/.exec(authorization ?? "")?.[1];
  // A token is long and random, so a fast hash is enough.
  return token === undefined ? null : createHash("sha256").update(token).digest("hex");
}

export async function playerOf(context: Context<Env>, { store }: Services): Promise<StoredPlayer> {
  const hash = context.var.caller.player;
  const player = hash && (await store("findPlayer", hash));
  if (!player) throw new RefusalError("unknownPlayer");
  return player;
}

export async function bodyOf<Body>(
  context: Context<Env>,
  schema: v.GenericSchema<unknown, Body>,
): Promise<Body> {
  const body = v.safeParse(schema, await context.req.json().catch(() => undefined));
  if (!body.success) throw new RefusalError("badRequest");
  return body.output;
}

export function limitBody(maxSize = MAX_BODY_BYTES): MiddlewareHandler {
  return bodyLimit({ maxSize, onError: () => Promise.reject(new RefusalError("tooLarge")) });
}
