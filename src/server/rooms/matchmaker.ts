// Opens rooms and reserves seats in them. Colyseus's matchmaker knows only this process's rooms, and its own HTTP
// routes are not served, since they take any body from any origin. Another process's rooms are reached through `Peers`.

import { type Client, matchMaker } from "@colyseus/core";
import type { WebSocket } from "ws";
import type { Reservation } from "../../online/api.ts";
import { PROTOCOL } from "../../online/protocol.ts";
import { RefusalError } from "../../online/refusal.ts";
import type { Player } from "../../online/seating.ts";
import type { Store } from "../database/store.ts";
import { withDeadline } from "../deadline.ts";
import { type Limits, MAX_ROOMS } from "../limits.ts";
import { metrics } from "../metrics.ts";
import type { Visitor } from "./guarded-room.ts";
import { MatchRoom, type MatchRoomOptions, type MatchServices } from "./match-room.ts";
import type { Peers } from "./peers.ts";
import { QueueRoom, type QueueServices } from "./queue-room.ts";

export interface MatchmakerOptions {
  readonly redis?: string | undefined;
  /** Where this one process is reached from outside. */
  readonly publicUrl?: URL | undefined;
}

/** What a process that takes players tells the others. */
interface Status {
  readonly id: string;
  readonly startedAt: number;
  readonly rooms: number;
  /** Each process has a queue room, and all send players to that of the oldest. */
  readonly queue: string;
}

/** What one process can ask of another. The first value names a room, a match or a process, and so who answers. */
interface Calls {
  /** `protocol` is that of the asking process, and so of the visitor's page. */
  reserveSeat(room: string, visitor: Visitor, protocol: string): Promise<Reservation>;
  hasSeat(room: string, tokenHash: string): Promise<boolean>;
  isPlaying(match: string): Promise<true>;
  openMatch(process: string, pairing: readonly Player[] | null): Promise<string>;
}

type Call = readonly [name: keyof Calls, ...values: unknown[]];
/** Undefined if no process has that id. */
type Answer<Name extends keyof Calls> = Promise<Awaited<ReturnType<Calls[Name]>> | undefined>;

/** All rooms share one check of whether a player could come back, for this long. */
const ADMISSION_KEPT_MS = 1000;

export class Matchmaker implements MatchServices, QueueServices {
  readonly store: Store;
  readonly #limits: Limits;
  /** The ids of this process, its rooms and their running matches. */
  readonly #ownIds = new Set<string>();
  #peers: Peers<Status, Call> | null = null;
  #queue: string | null = null;
  #admission: Promise<boolean> | null = null;

  readonly #calls: Calls = {
    reserveSeat: async (room, visitor, protocol) => {
      // During an upgrade, a code can name a room of another release, in which the page could not play.
      if (protocol !== PROTOCOL) throw new RefusalError("noRoom");
      return this.#reserveHere(room, visitor);
    },
    async hasSeat(code, tokenHash) {
      const room = matchMaker.getLocalRoomById(code);
      return room instanceof MatchRoom && room.hasSeatFor(tokenHash);
    },
    isPlaying: async () => true,
    openMatch: (_, pairing) => this.#openHere(pairing),
  };

  constructor(store: Store, limits: Limits) {
    this.store = store;
    this.#limits = limits;
  }

  /** Gives the reason why Redis cannot be used yet, or null. */
  async start({ redis, publicUrl }: MatchmakerOptions): Promise<string | null> {
    if (redis)
      this.#peers = new (await import("./peers.ts")).Peers<Status, Call>(redis, {
        status: () => this.#status(),
        answer: (call) => this.#answer(call),
      });
    // A lone process is wherever the page found it.
    const publicAddress =
      redis && publicUrl ? publicUrl.host + publicUrl.pathname.replace(/\/$/, "") : undefined;
    await matchMaker.setup(undefined, undefined, publicAddress, async () => matchMaker.processId);
    for (const handler of [
      matchMaker.defineRoomType("match", MatchRoom),
      matchMaker.defineRoomType("queue", QueueRoom),
    ])
      handler
        .on("create", ({ roomId }) => this.addId(roomId))
        .on("dispose", ({ roomId }) => this.removeId(roomId))
        .on("join", (_, client) => this.#countSocket(client));
    await matchMaker.accept();
    this.addId(matchMaker.processId);
    return this.#peers?.firstTry() ?? null;
  }

  /** Call once the database is open. Until then, no other process sends players here. */
  async takePlayers(): Promise<void> {
    this.#queue = (await matchMaker.createRoom("queue", { services: this })).roomId;
    this.#peers?.sendHeartbeat();
  }

  /** Takes no more players, and resolves once every running match has finished. */
  async close(): Promise<void> {
    this.#queue = null;
    this.#peers?.sendHeartbeat();
    await matchMaker.gracefullyShutdown();
  }

  /** False while Redis is away. */
  get isReady(): boolean {
    return this.#peers?.isReady ?? true;
  }

  /** The id of the queue room that is in use. */
  get currentQueue(): string | undefined {
    const byAge = (one: Status, other: Status) =>
      one.startedAt - other.startedAt || (one.id < other.id ? -1 : 1);
    return this.#processes().sort(byAge)[0]?.queue;
  }

  /** The proxy has spread the requests already, so an invitation's room opens on the process that was asked. */
  async openRoom(visitor: Visitor): Promise<Reservation> {
    if (!this.isReady) throw new RefusalError("unavailable");
    this.#limits.checkSockets(visitor.caller);
    return this.#reserveHere(await this.#openHere(null), visitor);
  }

  async joinRoom(code: string, visitor: Visitor): Promise<Reservation> {
    const reservation = await this.#callTwice("reserveSeat", code, visitor, PROTOCOL);
    if (reservation === undefined) throw new RefusalError("noRoom");
    return reservation;
  }

  async joinQueue(visitor: Visitor): Promise<Reservation> {
    if (!this.isReady) throw new RefusalError("unavailable");
    const reserve = () => this.#call("reserveSeat", this.currentQueue ?? "", visitor, PROTOCOL);
    // If the queue's process has just died, the next oldest takes over.
    const reservation = (await reserve()) ?? (await this.#peers?.waitForAll().then(reserve));
    if (reservation === undefined) throw new RefusalError("unavailable");
    return reservation;
  }

  /** Opens a rated room on the process with the fewest rooms or, if that one fails, here. Gives its code. */
  async openRatedRoom(pairing: readonly Player[]): Promise<string> {
    const [idlest] = this.#processes().sort((one, other) => one.rooms - other.rooms);
    const code = idlest && (await this.#call("openMatch", idlest.id, pairing).catch(() => undefined));
    return code ?? this.#openHere(pairing);
  }

  async hasSeat(code: string, tokenHash: string): Promise<boolean> {
    return (await this.#call("hasSeat", code, tokenHash)) ?? false;
  }

  async isPlaying(match: string): Promise<boolean> {
    return (await this.#callTwice("isPlaying", match)) ?? false;
  }

  /** Tries what a returning player needs: Redis, and a read. A database that is slow or read-only still lets them in. */
  async canAdmit(): Promise<boolean> {
    const forget = () => {
      this.#admission = null;
    };
    this.#admission ??= withDeadline(this.store("findPlayer", ""))
      .then(
        () => true,
        () => false,
      )
      .finally(() => setTimeout(forget, ADMISSION_KEPT_MS));
    return this.isReady && this.#admission;
  }

  addId(id: string): void {
    this.#ownIds.add(id);
    this.#peers?.listen(id);
  }

  removeId(id: string): void {
    this.#ownIds.delete(id);
    this.#peers?.stopListening(id);
  }

  #status(): Status | null {
    if (this.#queue === null) return null;
    const rooms = matchMaker.stats.local.roomCount;
    return { id: matchMaker.processId, startedAt: performance.timeOrigin, rooms, queue: this.#queue };
  }

  #processes(): Status[] {
    return [this.#status() ?? [], this.#peers?.statuses() ?? []].flat();
  }

  #answer([name, ...values]: Call): Promise<unknown> {
    return Reflect.apply(this.#calls[name], undefined, values);
  }

  #call<Name extends keyof Calls>(name: Name, ...values: Parameters<Calls[Name]>): Answer<Name> {
    const [id, call]: [string, Call] = [values[0], [name, ...values]];
    return Promise.resolve(
      this.#ownIds.has(id) ? this.#answer(call) : this.#peers?.ask(id, call),
    ) as Answer<Name>;
  }

  /** A page takes "no such room" as final, so a process that is only reconnecting to Redis is waited for. */
  async #callTwice<Name extends keyof Calls>(name: Name, ...values: Parameters<Calls[Name]>): Answer<Name> {
    const answer = await this.#call(name, ...values);
    if (answer === undefined) await this.#peers?.waitForAll();
    return (answer ?? this.#call(name, ...values)) as Answer<Name>;
  }

  async #openHere(pairing: readonly Player[] | null): Promise<string> {
    // The queue room is counted too.
    if (this.#queue === null || matchMaker.stats.local.roomCount > MAX_ROOMS)
      throw new RefusalError("unavailable");
    const options: MatchRoomOptions = { pairing, services: this };
    return (await matchMaker.createRoom("match", options)).roomId;
  }

  /** A room that is locked for a shutdown still takes its players back. */
  async #reserveHere(id: string, visitor: Visitor): Promise<Reservation> {
    // A browser cannot read why a socket was refused, so the page is told before it opens one.
    this.#limits.checkSockets(visitor.caller);
    const room = matchMaker.getLocalRoomById(id);
    // No room has a limit on its clients, so one that is full is closing.
    if (room === undefined || room.hasReachedMaxClients()) throw new RefusalError("noRoom");
    const { sessionId } = await matchMaker.reserveSeatFor(room.listing, {}, visitor);
    const { name, roomId, processId, clients, maxClients, publicAddress } = room.listing;
    return { sessionId, room: { name, roomId, processId, clients, maxClients, publicAddress } };
  }

  /** The limits are checked again here, since one player can hold many reservations. */
  #countSocket(client: Client): void {
    const [{ caller }, socket] = [client.auth as Visitor, client.ref as WebSocket];
    if (this.#limits.socketRefusal(caller)) socket.terminate();
    const count = (by: 1 | -1) => {
      this.#limits.countSocket(caller, by);
      metrics.sockets.inc(by);
    };
    count(1);
    socket.once("close", () => count(-1));
  }
}
