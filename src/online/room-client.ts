// A page's side of a room, with no network and no clock of its own. Times are in ms.

import { itemAt } from "../engine/lists.ts";
import { TICKS_PER_SECOND } from "../engine/rules.ts";
import { currentTick } from "../runner/runner.ts";
import type { Source } from "../runner/source.ts";
import type { MatchClient } from "./match-client.ts";
import { createMatchClient, outgoingMessages, receiveInputs, syncMatch } from "./match-client.ts";
import { costOfLeaving, maxAwayFor, TICKS_A_MS } from "./match-clock.ts";
import type { ClientMessage, RoomState, ServerMessage } from "./protocol.ts";

/** The share of each new reading that goes into the estimates of the ping and of the server's clock. */
const SMOOTHING = 0.3;
/** In ticks ahead of the server's clock: the lead that is left alone, and the one at which the page waits. */
const DEAD_BAND = 3;
const MAX_LEAD = 20;

export interface RoomClient {
  readonly send: (message: ClientMessage) => void;
  /** Makes the source of the page's own inputs, once for each match. */
  readonly createPlayer: () => Source;
  room: RoomState | null;
  /** When that state arrived, and when any message last did. Countdowns run from these. */
  roomAt: number;
  heardAt: number;
  match: MatchClient | null;
  /** The page's own round trip to the server, and each seat's. */
  ping: number | null;
  pings: readonly number[];
  /** The page's time at which the match's clock was, or would have been, at tick 0. */
  clockStart: number;
  /** Set by the page while nobody is looking at it. */
  isHidden: boolean;
}

export function createRoomClient(
  send: RoomClient["send"],
  createPlayer: RoomClient["createPlayer"],
): RoomClient {
  return {
    send,
    createPlayer,
    room: null,
    roomAt: 0,
    heardAt: 0,
    match: null,
    ping: null,
    pings: [],
    clockStart: 0,
    isHidden: false,
  };
}

/** True while the match is on and not held. */
export function isRunning({ room, match }: RoomClient): boolean {
  const state = room?.match;
  return (
    state != null && state.number === match?.about.number && state.hold === null && state.result === null
  );
}

function startFor(client: RoomClient, tick: number, now: number): number {
  return now - (client.ping ?? 0) / 2 - tick / TICKS_A_MS;
}

export function receiveMessage(client: RoomClient, message: ServerMessage, now: number): void {
  client.heardAt = now;
  switch (message[0]) {
    case "room":
      receiveRoom(client, message[1], now);
      break;
    case "match":
      if (client.match?.about.id === message[1].id && client.match.about.you === message[1].you)
        syncMatch(client.match, message[1]);
      else client.match = createMatchClient(message[1], client.createPlayer());
      break;
    case "inputs":
      if (client.match) receiveInputs(client.match, message[1], message[2], message[3]);
      break;
    case "pong": {
      const [, sentAt, clock, pings] = message;
      const trip = now - sentAt;
      const before = client.ping ?? trip;
      // A much slower answer was held up, as in a frozen tab. It says little about the ping or the server's clock.
      const slowest = 2 * before + 50;
      client.ping = before + SMOOTHING * (Math.min(trip, slowest) - before);
      client.pings = pings;
      if (isRunning(client) && trip < slowest)
        client.clockStart += SMOOTHING * (startFor(client, clock, now) - client.clockStart);
      break;
    }
  }
}

function receiveRoom(client: RoomClient, room: RoomState, now: number): void {
  const wasRunning = isRunning(client);
  client.room = room;
  client.roomAt = now;
  if (room.match === null) return;
  if (!wasRunning) client.clockStart = startFor(client, room.match.clock, now);
  if (room.match.hold === null || room.you === null) return;
  sendInputs(client, true);
  if (room.match.hold.awayLeft[room.you] != null && !client.isHidden) client.send(["away", false]);
}

/** How long a page that has been cut off has left to come back. It may be a little less than the server allows. */
export function timeLeftToReturn({ room, match, roomAt, heardAt }: RoomClient, now: number): number {
  if (!room?.match || room.you === null) return maxAwayFor(true) - (now - heardAt);
  const { hold, awayFor } = room.match;
  const announced = hold?.awayLeft[room.you] ?? null;
  if (announced !== null) return announced - (now - roomAt);
  const allowed = maxAwayFor((match?.own?.state.games[room.you]?.pieces ?? 0) > 0);
  return allowed - itemAt(awayFor, room.you) - costOfLeaving(hold?.resumesIn != null) - (now - heardAt);
}

export function sendInputs({ match, send }: RoomClient, flush = false): void {
  for (const message of match ? outgoingMessages(match, flush) : []) send(message);
}

export function sendPing({ send, ping }: RoomClient, now: number): void {
  send(["ping", Math.round(now), Math.min(Math.round(ping ?? 0), 60_000)]);
}

export function setHidden(client: RoomClient, isHidden: boolean): void {
  client.isHidden = isHidden;
  sendInputs(client, true);
  client.send(["away", isHidden]);
}

/** The speed that keeps the page's own well on the server's clock, and so level with the rival's. */
export function ownSpeed(client: RoomClient, now: number): number {
  const own = client.match?.own;
  if (!own || !isRunning(client)) return 0;
  const lead = currentTick(own) - (now - client.clockStart) * TICKS_A_MS;
  if (lead > MAX_LEAD) return 0;
  return Math.abs(lead) < DEAD_BAND ? 1 : Math.min(1 - lead / TICKS_PER_SECOND, 2);
}
