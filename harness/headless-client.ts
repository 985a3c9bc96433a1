// A player with no page, for the benchmark and the server's tests.
import { randomBytes } from "node:crypto";
import { Protocol } from "colyseus.js";
import { WebSocket } from "ws";
import { MESSAGE_TYPE, type Reservation } from "../src/online/api.ts";
import { type ClientMessage, PROTOCOL, PROTOCOL_HEADER, type ServerMessage } from "../src/online/protocol.ts";

export interface Identity {
  readonly url: string;
  readonly token: string;
  /** Sent as `X-Forwarded-For`, which only a server behind a proxy believes. */
  readonly address: string;
}

export function newIdentity(url: string, address = "127.0.0.1"): Identity {
  return { url, address, token: randomBytes(24).toString("hex") };
}

export function callApi(
  { url, token, address }: Identity,
  method: string,
  path: string,
  body?: unknown,
): Promise<Response> {
  return fetch(new URL(`api/${path}`, url), {
    method,
    headers: { Authorization: `Bearer ${token}`, [PROTOCOL_HEADER]: PROTOCOL, "X-Forwarded-For": address },
    body: body === undefined ? null : JSON.stringify(body),
  });
}

export interface Headless {
  readonly identity: Identity;
  readonly socket: WebSocket;
  /** The latest message of each kind. */
  readonly latest: { [Message in ServerMessage as Message[0]]?: Message[1] };
  onMessage?: (message: ServerMessage) => void;
  send(message: ClientMessage): void;
  /** Resolves once this is true, which is asked after each message. Rejects if the socket closes first. */
  until(isTrue: () => unknown): Promise<void>;
  /** Both ways, with the WebSocket's framing. */
  bytes(): number;
}

const HEADER = Buffer.from([Protocol.ROOM_DATA_BYTES, MESSAGE_TYPE]);

/** Signs in, reserves a seat by this route, and resolves with the server's first message. */
export async function joinHeadless(identity: Identity, route: string, tab = "headless"): Promise<Headless> {
  await callApi(identity, "PUT", "me", { language: "en" });
  const response = await callApi(identity, "POST", route, { tab });
  if (!response.ok) throw new Error(await response.text());
  return takeSeat(identity, (await response.json()) as Reservation);
}

export async function takeSeat(identity: Identity, { sessionId, room }: Reservation): Promise<Headless> {
  const host = room.publicAddress ?? new URL(identity.url).host;
  const socket = new WebSocket(`ws://${host}/${room.processId}/${room.roomId}?sessionId=${sessionId}`, {
    headers: { "X-Forwarded-For": identity.address },
  });
  const waiting = new Set<() => void>();
  const client: Headless = {
    identity,
    socket,
    latest: {},
    send: (message) => socket.send(Buffer.concat([HEADER, Buffer.from(JSON.stringify(message))])),
    bytes: () => 0,
    until: (isTrue) =>
      new Promise((resolve, reject) => {
        function check(): void {
          if (isTrue()) resolve();
          else if (socket.readyState === WebSocket.CLOSED)
            reject(new Error(`closed: ${client.latest.refused}`));
          else return;
          waiting.delete(check);
        }
        waiting.add(check);
        check();
      }),
  };
  function checkAll(): void {
    for (const check of waiting) check();
  }
  socket.on("upgrade", ({ socket: tcp }) => {
    client.bytes = () => tcp.bytesRead + tcp.bytesWritten;
  });
  // An error is followed by a close.
  socket.on("error", checkAll).on("close", checkAll);
  socket.on("message", (frame: Buffer) => {
    if (frame[0] === Protocol.JOIN_ROOM) socket.send(Buffer.of(Protocol.JOIN_ROOM));
    if (frame[0] !== Protocol.ROOM_DATA_BYTES) return;
    const message: ServerMessage = JSON.parse(frame.toString("utf8", HEADER.length));
    Object.assign(client.latest, { [message[0]]: message[1] });
    client.onMessage?.(message);
    checkAll();
  });
  await client.until(() => ["room", "waiting", "matched"].some((kind) => kind in client.latest));
  return client;
}

/** A private room with both seats taken. */
export async function openHeadlessRoom([first, second]: readonly [Identity, Identity]): Promise<
  [Headless, Headless]
> {
  const host = await joinHeadless(first, "rooms");
  return [host, await joinHeadless(second, `rooms/${host.latest.room?.code}`)];
}
