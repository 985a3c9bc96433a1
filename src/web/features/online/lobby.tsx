import { useState } from "preact/hooks";
import { itemAt } from "../../../engine/lists.ts";
import type { WellIndex } from "../../../engine/rules.ts";
import { GREETINGS, MAX_HANDICAP, type RoomState } from "../../../online/protocol.ts";
import { Button } from "../../ui/button.tsx";
import { formatNumber, messages } from "../../ui/language/current.ts";
import { Menu } from "../../ui/menu.tsx";
import { Slider } from "../../ui/setting-rows.tsx";
import { Emblem } from "./emblem.tsx";
import { Invitation } from "./invitation.tsx";
import { GreetingButtons, leave, Ping, ReadyButton, type RoomProps } from "./room-controls.tsx";
import type { Session } from "./session.ts";
import { onlineWords } from "./words.ts";

export function Lobby({ session, room }: RoomProps) {
  const say = onlineWords.value;
  const isSeated = room.you !== null;
  return (
    <main class="page">
      <div class="panel settings lobby">
        <h1>{room.isRated ? say.quickMatch : say.room}</h1>
        <Menu onBack={() => leave(session)}>
          <div class="sides">
            <SeatCard session={session} room={room} seat={0} />
            <p class="final-score">
              <span class="unseen">{say.tally} </span>
              {room.tally.join("–")}
            </p>
            <SeatCard session={session} room={room} seat={1} />
          </div>
          <p class="news" role="status">
            {statusOf(session, room)}
          </p>
          {!room.isRated && <Invitation code={room.code} />}
          {!room.isRated && room.you === 0 && <Handicaps session={session} room={room} />}
          {isSeated && <GreetingButtons session={session} greetings={GREETINGS} />}
          <div class="foot">
            <div class="button-row" data-row>
              {isSeated && <ReadyButton session={session} room={room} label={say.ready} />}
              <Button onPress={() => leave(session)}>{say.leave}</Button>
            </div>
          </div>
        </Menu>
      </div>
    </main>
  );
}

function statusOf({ isDown }: Session, { you, seats, watchers, isRated }: RoomState): string {
  const say = onlineWords.value;
  if (isDown.value) return say.reconnecting;
  const next =
    you === null
      ? say.youWatch
      : seats.includes(null)
        ? say.sendInvitation
        : isRated
          ? say.rivalFound
          : say.bothReady;
  return watchers > 0 ? `${next} ${say.watchers(watchers)}` : next;
}

function SeatCard({ session, room, seat }: RoomProps & { readonly seat: WellIndex }) {
  const say = onlineWords.value;
  const player = room.seats[seat];
  const greeting = session.greetings.value[seat];
  const state = !player ? "empty" : !player.isConnected ? "away" : player.isReady ? "ready" : "here";
  return (
    <section class="panel seat-card" data-state={state}>
      <div class="small-well" role="img" aria-label={`${say.handicap}: ${room.handicap[seat]}`}>
        {player && <Emblem name={player.name} size={1.1} />}
        <div class="crush-rows" style={{ "--rows": room.handicap[seat] }} />
      </div>
      <h2>
        <bdi>{player?.name ?? "…"}</bdi>
      </h2>
      <p class="note" role="status">
        {[
          seat === room.you && messages.value.versus.you,
          room.isRated && player && formatNumber(player.rating),
          say.seatStates[state],
        ]
          .filter(Boolean)
          .join(" · ")}
      </p>
      {player?.isConnected && <Ping session={session} seat={seat} />}
      <p class="greeting" aria-live="polite">
        {greeting && say.greetings[greeting]}
      </p>
    </section>
  );
}

function Handicaps({ session, room }: RoomProps) {
  const say = onlineWords.value;
  // The slider follows the hand at once, and not a round trip later.
  const [rows, setRows] = useState(room.handicap);
  function change(seat: WellIndex, value: number): void {
    const changed = rows.with(seat, value);
    setRows(changed);
    session.client.send(["handicap", changed]);
  }
  return (
    <div class="handicaps">
      {rows.map((value, seat) => (
        <Slider
          key={seat}
          label={itemAt(say.handicaps, seat)}
          range={{ min: 0, max: MAX_HANDICAP, step: 1 }}
          value={value}
          inWords={formatNumber}
          onSlide={(slid) => change(seat, slid)}
        />
      ))}
    </div>
  );
}
