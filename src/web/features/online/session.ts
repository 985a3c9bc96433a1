// A page's visit to one room, as signals for the screens.

import { batch, type Signal, signal } from "@preact/signals";
import type { WellIndex } from "../../../engine/rules.ts";
import { resultOnLeaving } from "../../../online/match-client.ts";
import type { Greeting, MatchResult, RoomState, ServerMessage } from "../../../online/protocol.ts";
import type { RoomClient } from "../../../online/room-client.ts";
import {
  createRoomClient,
  receiveMessage,
  sendInputs,
  sendPing,
  setHidden,
} from "../../../online/room-client.ts";
import { createControls } from "../../../runner/controls.ts";
import { localSource } from "../../../runner/local-source.ts";
import { type Dispose, disposeAll, listen } from "../../browser/events.ts";
import { stepView } from "../../gameplay/game-view.ts";
import { type Fault, fetchResult } from "./api.ts";
import { connect } from "./connection.ts";
import { createOnlineGame, type OnlineGame, resetView, saveOnlineGame, viewsOf } from "./online-game.ts";
import { ownServer, reserveSeat } from "./player.ts";

export interface Session {
  readonly client: RoomClient;
  readonly room: Signal<RoomState | null>;
  readonly game: Signal<OnlineGame | null>;
  /** The latest match's, once it has one. */
  readonly result: Signal<MatchResult | null>;
  /** True from when the connection drops until the room's state has come again. */
  readonly isDown: Signal<boolean>;
  /** Why the visit has ended, or null. */
  readonly fault: Signal<Fault | null>;
  readonly pings: Signal<readonly number[]>;
  /** The latest from each seat that has sent one. */
  readonly greetings: Signal<Readonly<Record<WellIndex, Greeting>>>;
  /** Closes the connection. The server keeps the seat for a while, unless `leave` was sent. */
  readonly close: Dispose;
}

/** Joins the room with this code or, with none, opens a new one. */
export function openSession(code: string | null): Session {
  let controls = createControls();
  const client = createRoomClient(
    (message) => socket.send(message),
    () => {
      controls = createControls();
      return localSource(controls);
    },
  );

  function receive(message: ServerMessage): void {
    const before = client.match;
    receiveMessage(client, message, performance.now());
    if (message[0] === "pong") session.pings.value = client.pings;
    if (message[0] === "greet")
      session.greetings.value = { ...session.greetings.peek(), [message[1]]: message[2] };
    if (message[0] === "room") showRoom(session, message[1]);
    if (message[0] !== "match" || client.match === null) return;
    const game = session.game.peek();
    if (game && client.match === before) viewsOf(game).forEach(resetView);
    else showGame(session, createOnlineGame(client.match, controls));
  }

  const socket = connect({
    url: ownServer().url,
    reserve() {
      const known = client.room?.code ?? code;
      return reserveSeat(known === null ? "rooms" : `rooms/${known}`);
    },
    onMessage: (message) => batch(() => receive(message)),
    ping: () => sendPing(client, performance.now()),
    onDown() {
      session.isDown.value = true;
    },
    async onFault(fault) {
      const game = session.game.peek();
      const isUndecided = game && fault !== "replaced" && session.result.peek() === null;
      const result = isUndecided && (await fetchResult(ownServer(), game.client.about.id));
      if (result) finish(session, result);
      session.fault.value = fault;
    },
  });

  client.isHidden = document.hidden;
  const session: Session = {
    client,
    room: signal(null),
    game: signal(null),
    result: signal(null),
    isDown: signal(false),
    fault: signal(null),
    pings: signal([]),
    greetings: signal({}),
    close: disposeAll(
      socket.close,
      listen("visibilitychange", () => setHidden(client, document.hidden)),
    ),
  };
  return session;
}

function showGame({ game, result, greetings }: Session, shown: OnlineGame): void {
  game.value = shown;
  result.value = null;
  greetings.value = {};
}

function showRoom(session: Session, room: RoomState): void {
  session.room.value = room;
  session.isDown.value = false;
  const isSameMatch = room.match?.number === session.game.peek()?.client.about.number;
  if (room.match?.result && isSameMatch && session.result.peek() === null) finish(session, room.match.result);
}

function finish(session: Session, result: MatchResult): void {
  const game = session.game.peek();
  session.result.value = result;
  if (game === null) return;
  // A hidden tab draws no frames, so its runner may have yet to take in the last inputs.
  if (game.own) stepView(game.own);
  saveOnlineGame(game, result);
}

/** Gives up the seat, and with it any match that is running. */
export function leaveRoom({ client, game, result, isDown }: Session): void {
  const running = result.peek() === null ? game.peek() : null;
  sendInputs(client, true);
  client.send(["leave"]);
  if (!running?.played) return;
  // A page that is cut off cannot tell whether the match is lost or void. The history asks the server later.
  if (!isDown.peek()) result.value = resultOnLeaving(running.client);
  saveOnlineGame(running, result.value);
}
