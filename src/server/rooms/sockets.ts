// Which sockets reach Colyseus. It would log a stack for each one that is at fault.

import type { Server } from "node:http";
import { matchMaker, Room } from "@colyseus/core";
import { type TransportOptions, WebSocketTransport } from "@colyseus/ws-transport";
import type { WebSocket } from "ws";
import { REFUSALS } from "../../online/refusal.ts";
import { MAX_MESSAGE_BYTES } from "../limits.ts";
import { metrics } from "../metrics.ts";

const SOCKET_PATH = /^(?:\/[\w.~-]+)*\/[\w-]+\/([\w-]+)\?sessionId=([\w-]+)$/;

class Transport extends WebSocketTransport {
  constructor(options: TransportOptions) {
    super(options);
    // Colyseus starts its pings when the server starts to listen, which was before now.
    this.autoTerminateUnresponsiveClients(this.pingIntervalMS, this.pingMaxRetries);
    // A frame that is too large or malformed closes its socket, with a code that says why.
    this.wss.on("connection", (socket: WebSocket) =>
      socket.removeAllListeners("error").on("error", () => metrics.refusals.inc({ cause: "badMessage" })),
    );
  }
}

function hasReservation(url = ""): boolean {
  const [, roomId = "", sessionId = ""] = SOCKET_PATH.exec(url) ?? [];
  const room = matchMaker.getLocalRoomById(roomId);
  return room instanceof Room && room.hasReservedSeat(sessionId);
}

/** Call once the server is listening, or Colyseus would print a failure to listen with its stack. */
export function acceptSockets(server: Server): void {
  new Transport({
    server,
    maxPayload: MAX_MESSAGE_BYTES,
    verifyClient: ({ req }, answer) =>
      hasReservation(req.url) ? answer(true) : answer(false, ...REFUSALS.badRequest),
  });
}
