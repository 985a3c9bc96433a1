// What the lobby and the results both have.

import type { WellIndex } from "../../../engine/rules.ts";
import type { Greeting, RoomState } from "../../../online/protocol.ts";
import { Button } from "../../ui/button.tsx";
import { Icon } from "../../ui/icon.tsx";
import { formatNumber } from "../../ui/language/current.ts";
import { leaveOnline } from "./fault-page.tsx";
import { leaveRoom, type Session } from "./session.ts";
import { onlineWords } from "./words.ts";

export interface RoomProps {
  readonly session: Session;
  readonly room: RoomState;
}

export function leave(session: Session): void {
  leaveRoom(session);
  leaveOnline();
}

/** Pressing it again takes it back. */
export function ReadyButton({ session, room, label }: RoomProps & { readonly label: string }) {
  const isReady = room.you !== null && room.seats[room.you]?.isReady === true;
  return (
    <button
      type="button"
      class="button ready-button"
      data-testid="ready"
      data-first="true"
      aria-pressed={isReady}
      onClick={() => session.client.send(["ready", !isReady])}
    >
      {isReady && <Icon name="tick" />}
      {label}
    </button>
  );
}

export function GreetingButtons({
  session,
  greetings,
}: {
  readonly session: Session;
  readonly greetings: readonly Greeting[];
}) {
  return (
    <div class="greetings" data-row>
      {greetings.map((greeting) => (
        <Button key={greeting} onPress={() => session.client.send(["greet", greeting])}>
          {onlineWords.value.greetings[greeting]}
        </Button>
      ))}
    </div>
  );
}

/** A seat's round trip to the server, once it is known. */
export function Ping({ session, seat }: { readonly session: Session; readonly seat: WellIndex }) {
  const ping = session.pings.value[seat] ?? 0;
  return <small class="ping">{onlineWords.value.ping(formatNumber(Math.max(ping, 1)))}</small>;
}
