// Colyseus's matchmaker, without its own HTTP routes, which take any body from any origin.

import { matchMaker } from "@colyseus/core";
import type { Reservation } from "../../online/api.ts";
import { RefusalError } from "../../online/refusal.ts";
import type { Store } from "../database/store.ts";
import { withDeadline } from "../deadline.ts";
import { ROOMS_A_PROCESS } from "../limits.ts";
import type { Visitor } from "./guarded-room.ts";
import type { MatchRoomOptions } from "./match-room.ts";
import { matchRoomClass } from "./match-room.ts";
import { QueueRoom } from "./queue-room.ts";

export interface MatchmakerOptions {
  readonly redis?: string | undefined;
  /** Where this one process is reached from outside. */
  readonly publicUrl?: URL | undefined;
}

async function sharedThrough(redis: string) {
  const [{ RedisPresence }, { RedisDriver }] = await Promise.all([
    import("@colyseus/redis-presence"),
    import("@colyseus/redis-driver"),
  ]);
  return [new RedisPresence(redis), new RedisDriver(redis)] as const;
}

/**
 * Tries what a returning player needs: Redis, and a read of the database. A database that is slow or read-only still
 * lets them in. All rooms share one answer for a second.
 */
function admissionCheck(store: Store): () => Promise<boolean> {
  let answer: Promise<boolean> | undefined;
  function forget(): void {
    answer = undefined;
  }
  return () => {
    answer ??= Promise.all([pingMatchmaker(), withDeadline(store("findPlayer", ""))])
      .then(
        () => true,
        () => false,
      )
      .finally(() => setTimeout(forget, 1000));
    return answer;
  };
}

export async function startMatchmaker(store: Store, { redis, publicUrl }: MatchmakerOptions): Promise<void> {
  const [presence, driver] = redis ? await sharedThrough(redis) : [];
  // A lone process is wherever the page found it.
  const publicAddress =
    redis && publicUrl ? publicUrl.host + publicUrl.pathname.replace(/\/$/, "") : undefined;
  // The proxy has spread the requests already, so an invitation's room opens on the process that was asked.
  const processFor = async (_: string, options: Partial<MatchRoomOptions>) => {
    const all = options.pairing ? await matchMaker.stats.fetchAll() : [];
    return all.sort((one, other) => one.roomCount - other.roomCount)[0]?.processId ?? matchMaker.processId;
  };
  await matchMaker.setup(presence, driver, publicAddress, processFor);
  matchMaker.defineRoomType("match", matchRoomClass(store, admissionCheck(store)));
  matchMaker.defineRoomType("queue", QueueRoom);

  await withDeadline(matchMaker.accept());
}

function reservationOf({ sessionId, room }: matchMaker.SeatReservation): Reservation {
  const { name, roomId, processId, clients, maxClients, publicAddress } = room;
  return { sessionId, room: { name, roomId, processId, clients, maxClients, publicAddress } };
}

export async function openRoom(visitor: Visitor): Promise<Reservation> {
  if (matchMaker.stats.local.roomCount >= ROOMS_A_PROCESS) throw new RefusalError("unavailable");
  const room = await withDeadline(
    matchMaker.createRoom("match", { pairing: null } satisfies MatchRoomOptions),
  );
  return reservationOf(await withDeadline(matchMaker.reserveSeatFor(room, visitor)));
}

/** A room that is locked for a shutdown still takes its players back. */
export async function joinRoom(code: string, visitor: Visitor): Promise<Reservation> {
  const room = await withDeadline(Promise.resolve(matchMaker.getRoomById(code)));
  if (room?.name !== "match") throw new RefusalError("noRoom");
  try {
    return reservationOf(await withDeadline(matchMaker.reserveSeatFor(room, visitor)));
  } catch (error) {
    if (error instanceof RefusalError) throw error;
    // Colyseus calls a room full if its process is alive but was slow. Otherwise that process has died.
    throw new RefusalError(String(error).includes("full") ? "unavailable" : "noRoom");
  }
}

export async function joinQueue(visitor: Visitor): Promise<Reservation> {
  return reservationOf(await withDeadline(matchMaker.joinOrCreate("queue", visitor)));
}

export async function isBeingPlayed(match: string): Promise<boolean> {
  const room = (await withDeadline(matchMaker.query())).find(({ metadata }) => metadata?.match === match);
  return (
    room !== undefined &&
    (room.processId === matchMaker.processId || matchMaker.healthCheckProcessId(room.processId))
  );
}

export async function pingMatchmaker(): Promise<void> {
  await withDeadline(Promise.resolve(matchMaker.presence.exists("health")), 2000);
}

/** Resolves once every running match has finished. */
export async function closeRooms(): Promise<void> {
  await matchMaker.gracefullyShutdown();
}
