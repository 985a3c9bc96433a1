import { Client, Protocol, type SeatReservation } from "colyseus.js";
import { MESSAGE_TYPE, type Reservation } from "../../../online/api.ts";
import type { ClientMessage, ServerMessage } from "../../../online/protocol.ts";

export interface Socket {
  send(message: ClientMessage): void;
  close(): void;
}

const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];

/** Takes up a reserved seat. `onClose` is called if the socket closes once it has opened. */
export async function openSocket(
  url: string,
  reservation: Reservation,
  onMessage: (message: ServerMessage) => void,
  onClose: () => void,
): Promise<Socket> {
  const room = await new Client(url).consumeSeatReservation(reservation as SeatReservation);
  room.onMessage(MESSAGE_TYPE, (bytes: Uint8Array) => onMessage(JSON.parse(decoder.decode(bytes))));
  room.onLeave(onClose);
  // `sendBytes` hands over a view of one shared buffer, which Node's `ws` may still be holding at the next call.
  const frameOf = (message: ClientMessage) =>
    Uint8Array.of(Protocol.ROOM_DATA_BYTES, MESSAGE_TYPE, ...encoder.encode(JSON.stringify(message)));
  return {
    send: (message) => room.connection.isOpen && room.connection.send(frameOf(message)),
    close: () => room.connection.close(),
  };
}
