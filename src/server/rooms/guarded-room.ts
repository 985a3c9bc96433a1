// Colyseus trusts the lengths inside a message, so its decoder is never given one: every frame is checked here.

import { type Client, type ClientPrivate, ClientState, Protocol, Room } from "@colyseus/core";
import * as v from "valibot";
import type { WebSocket } from "ws";
import { MESSAGE_TYPE } from "../../online/api.ts";
import { ClientMessage } from "../../online/protocol.ts";
import type { Refusal } from "../../online/refusal.ts";
import type { Member, Player } from "../../online/seating.ts";
import { type Caller, MAX_MESSAGES_A_SECOND } from "../limits.ts";
import { log } from "../log.ts";
import { metrics } from "../metrics.ts";

/** What the HTTP route has learnt of whoever it reserved a seat for. */
export interface Visitor {
  readonly player: Player;
  readonly tab: string;
  readonly caller: Caller;
}

const HEADER = Buffer.from([Protocol.ROOM_DATA_BYTES, MESSAGE_TYPE]);
const UPDATE_EVERY_MS = 250;
/** A client that reads nothing would otherwise have the whole match queued for it. */
const MAX_QUEUED_BYTES = 2 ** 20;

interface Connection {
  readonly member: Member;
  /** The frames that it has sent in the second that began at `since`. */
  count: number;
  since: number;
}

/** Counts one more frame. False if that is too many for this second. */
function countFrame(connection: Connection): boolean {
  const now = performance.now();
  if (now - connection.since >= 1000) Object.assign(connection, { count: 0, since: now });
  return ++connection.count <= MAX_MESSAGES_A_SECOND;
}

function parseFrame(frame: Buffer): ClientMessage | undefined {
  if (frame[0] !== HEADER[0] || frame[1] !== HEADER[1]) return undefined;
  try {
    return v.parse(ClientMessage, JSON.parse(frame.toString("utf8", HEADER.length)));
  } catch {
    return undefined;
  }
}

/** A Colyseus room whose clients are `Member`s that send checked messages at a limited rate. */
export abstract class GuardedRoom extends Room {
  // There is no synchronised state to patch.
  override patchRate = 0;
  // An empty room stays until it closes itself.
  override autoDispose = false;
  readonly #connections = new Map<Client, Connection>();
  #timer: NodeJS.Timeout | undefined;

  protected abstract onMember(member: Member): void;
  protected abstract onMemberGone(member: Member): void;
  protected abstract onMemberMessage(member: Member, message: ClientMessage): void;
  protected abstract onUpdate(): void;

  protected startUpdates(): void {
    this.#timer = setInterval(() => this.#safely(() => this.onUpdate()), UPDATE_EVERY_MS);
  }

  override onJoin(client: Client, _: unknown, { player, tab }: Visitor): void {
    const socket = client.ref as WebSocket;
    const member: Member = {
      player,
      tab,
      send(message) {
        if (message[0] === "refused") metrics.refusals.inc({ cause: message[1] });
        if (socket.bufferedAmount > MAX_QUEUED_BYTES) socket.terminate();
        else client.enqueueRaw(Buffer.concat([HEADER, Buffer.from(JSON.stringify(message))]));
      },
      close: () => client.leave(Protocol.WS_CLOSE_NORMAL),
    };
    const connection = { member, count: 0, since: 0 };
    this.#connections.set(client, connection);
    // These frames never reach `_onMessage`, but cost the server too.
    for (const frame of ["ping", "pong"])
      socket.on(frame, () => this.#safely(() => countFrame(connection) || this.#refuse(client, "tooFast")));
  }

  override onLeave(client: Client): void {
    const connection = this.#connections.get(client);
    this.#connections.delete(client);
    if (connection) this.onMemberGone(connection.member);
  }

  override onDispose(): void {
    clearInterval(this.#timer);
  }

  /** Without this, one throw would end the process and every room. */
  override onUncaughtException(error: unknown): void {
    log.error({ err: error, room: this.roomName }, "a room threw");
  }

  #safely(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.onUncaughtException(error);
    }
  }

  protected override _onMessage(client: Client & ClientPrivate, frame: Buffer): void {
    const connection = this.#connections.get(client);
    if (connection === undefined) return;
    this.#safely(() => {
      const isSignal = (code: Protocol) => frame.length === 1 && frame[0] === code;
      if (isSignal(Protocol.LEAVE_ROOM)) {
        super._onMessage(client, frame);
      } else if (isSignal(Protocol.JOIN_ROOM) && client.state === ClientState.JOINING) {
        // A client joins only once it has answered the handshake, so nothing is ever queued for a client that does not.
        super._onMessage(client, frame);
        this.onMember(connection.member);
      } else {
        this.#receive(client, connection, frame);
      }
    });
  }

  #receive(client: Client, connection: Connection, frame: Buffer): void {
    const isTooFast = !countFrame(connection);
    const message = isTooFast || client.state !== ClientState.JOINED ? undefined : parseFrame(frame);
    if (message) this.onMemberMessage(connection.member, message);
    else this.#refuse(client, isTooFast ? "tooFast" : "badMessage");
  }

  #refuse(client: Client, refusal: Refusal): void {
    const member = this.#connections.get(client)?.member;
    member?.send(["refused", refusal]);
    member?.close();
    this.onLeave(client);
  }
}
