import { useLayoutEffect, useState } from "preact/hooks";
import { timeLeftToReturn } from "../../../online/room-client.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Menu } from "../../ui/menu.tsx";
import { leaveOnline } from "./fault-page.tsx";
import type { MatchProps } from "./match.tsx";
import { onlineWords } from "./words.ts";

const REFRESH_MS = 200;

/** Says who is away and how long they have left, and then counts down to the restart. */
export function Holding({ session, game }: MatchProps) {
  const isHeld = session.isDown.value || session.room.value?.match?.hold != null;
  return isHeld ? <Countdown session={session} game={game} /> : null;
}

function Countdown({ session, game }: MatchProps) {
  const say = onlineWords.value;
  const [, refresh] = useState(0);
  useLayoutEffect(() => {
    const timer = setInterval(() => refresh(performance.now()), REFRESH_MS);
    return () => clearInterval(timer);
  }, []);
  const [now, hold] = [performance.now(), session.room.value?.match?.hold];
  if (session.isDown.value) {
    const seconds = Math.ceil(timeLeftToReturn(session.client, now) / 1000);
    return seconds > 0 ? <Sign lines={[[say.reconnecting, seconds]]} /> : <ServerLost />;
  }
  const secondsLeft = (ms: number) => Math.max(Math.ceil((ms - (now - session.client.roomAt)) / 1000), 0);
  if (hold?.resumesIn != null) return <Sign lines={[[say.resuming, secondsLeft(hold.resumesIn)]]} />;
  const lines = game.client.about.names.flatMap((name, seat) => {
    const left = hold?.awayLeft[seat] ?? null;
    return left === null ? [] : [[say.isAway(name), secondsLeft(left)] as const];
  });
  return <Sign lines={lines} />;
}

function Sign({ lines }: { readonly lines: readonly (readonly [string, number])[] }) {
  return (
    <div class="panel holding">
      {lines.map(([words, seconds]) => (
        <div key={words}>
          <p role="alert">{words}</p>
          <p class="final-score" role="timer">
            {seconds}
          </p>
        </div>
      ))}
    </div>
  );
}

/** A page cannot tell a server that has died from its own network that has. It keeps trying meanwhile. */
function ServerLost() {
  const say = onlineWords.value;
  return (
    <Dialog
      kind="question"
      heading={say.noResult}
      body={
        <p data-testid="outcome" data-outcome="void">
          {say.serverLost}
        </p>
      }
    >
      <Menu onBack={leaveOnline}>
        <Button onPress={leaveOnline}>{say.leave}</Button>
      </Menu>
    </Dialog>
  );
}
