// A socket to one room, opened again whenever it drops or goes silent.

import type { Reservation } from "../../../online/api.ts";
import type { ServerMessage } from "../../../online/protocol.ts";
import { type Fault, faultOfError } from "./api.ts";
import { openSocket, type Socket } from "./socket.ts";

const BEAT_MS = 1000;
/** Silence is counted in beats, since a hidden tab's timers may be a minute apart. */
const MAX_SILENT_BEATS = 4;
/** Another try may well get past these. */
const PASSING_FAULTS: readonly Fault[] = [
  "noServer",
  "unavailable",
  "tooMany",
  "tooManySockets",
  "tooManyTabs",
];

export interface ConnectionOptions {
  readonly url: string;
  reserve(): Promise<Reservation>;
  onMessage(message: ServerMessage): void;
  /** Called once a second while the connection is open. The server must answer, or the connection is taken to be dead. */
  ping(): void;
  onDown(): void;
  /** The connection has ended for good. */
  onFault(fault: Fault): void;
}

/** What is sent while it is down is dropped. A fault in the very first try is final. */
export function connect({ url, reserve, onMessage, ping, onDown, onFault }: ConnectionOptions): Socket {
  /** The try in progress. It is open from the server's first message, which brings the page up to date. */
  let current: { socket?: Socket; isOpen: boolean; silentFor: number | null } | null = null;
  let hasOpened = false;
  const timer = setInterval(beat, BEAT_MS);

  function hangUp(): void {
    current?.socket?.close();
    current = null;
  }

  function close(): void {
    clearInterval(timer);
    hangUp();
  }

  function fail(fault: Fault): void {
    if (hasOpened && PASSING_FAULTS.includes(fault)) {
      hangUp();
      onDown();
    } else {
      close();
      onFault(fault);
    }
  }

  async function dial(): Promise<void> {
    const own: NonNullable<typeof current> = { isOpen: false, silentFor: null };
    current = own;

    function receive(message: ServerMessage): void {
      if (current !== own) return;
      own.silentFor = 0;
      own.isOpen = hasOpened = true;
      if (message[0] === "refused") fail(message[1]);
      else onMessage(message);
    }

    try {
      const reservation = await reserve();
      if (current !== own) return;
      own.silentFor = -MAX_SILENT_BEATS;
      own.socket = await openSocket(url, reservation, receive, () => current === own && fail("noServer"));
      if (current !== own) own.socket.close();
    } catch (error) {
      if (current === own) fail(faultOfError(error));
    }
  }

  function beat(): void {
    if (current === null) dial();
    else if (current.silentFor !== null && ++current.silentFor > MAX_SILENT_BEATS) fail("noServer");
    else if (current.isOpen) ping();
  }

  dial();
  return { send: (message) => current?.isOpen && current.socket?.send(message), close };
}
