import { useLayoutEffect } from "preact/hooks";
import { otherWell } from "../../../engine/pair.ts";
import { fromSeat } from "../../../online/match-client.ts";
import type { MatchResult, RoomState } from "../../../online/protocol.ts";
import { confirmedState } from "../../../runner/runner.ts";
import { MatchOutcome } from "../../field/match-outcome.tsx";
import { ReplayButtons } from "../../field/replay-buttons.tsx";
import { guardAgainst } from "../../input/stray-presses.ts";
import { formatNumber } from "../../language/current.ts";
import { screenMessages } from "../../language/screen-messages.ts";
import { formatSigned } from "../../language/times.ts";
import type { OnlineGame } from "../../online/online-game.ts";
import { outcomeOf } from "../../online/outcomes.ts";
import { wasPlayedOut } from "../../online/run-game.ts";
import type { Session } from "../../online/session.ts";
import { leaveRoom } from "../../online/session.ts";
import { replaceScreen } from "../../router/router.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Menu } from "../../ui/menu.tsx";
import { StorageWarning } from "../../ui/storage-warning.tsx";
import { GreetingButtons, leave, ReadyButton } from "./controls.tsx";
import type { MatchProps } from "./match.tsx";

interface ResultsProps extends MatchProps {
  readonly result: MatchResult;
  readonly onDismiss: () => void;
}

export function OnlineResults({ session, game, result, onDismiss }: ResultsProps) {
  const { online: say, versus } = screenMessages.value;
  const { view, played, client } = game;
  const { you, names } = client.about;
  const room = session.room.value;
  const { match } = confirmedState(view.runner);
  const isLocked = wasPlayedOut(result) && !view.wells[0].hud.finished.value;
  // The player is still pressing keys as the match ends.
  useLayoutEffect(() => guardAgainst("any"), [isLocked]);
  // A watcher sees the match a little late.
  if (room === null || (played === null && wasPlayedOut(result) && view.ending.value === null)) return null;
  const { winner } = result;
  const isOpen = played !== null && session.fault.value === null && !room.isClosing;
  const hasRival = isOpen && !room.seats.includes(null);

  function findAnother(): void {
    leaveRoom(session);
    replaceScreen({ online: "quick" });
  }

  return (
    <Dialog
      kind="results"
      heading={winner === null ? say.noResult : winner === you ? versus.youWin : versus.wins(names[winner])}
      body={
        <>
          {match && winner !== null && <MatchOutcome view={view} match={match} />}
          <p class="news" data-testid="outcome" data-outcome={outcomeOf(result, you)}>
            {remarkOf(result, game, room)}
          </p>
          <p class="note" role="status">
            {newsOf(session, room)}
          </p>
          <StorageWarning />
        </>
      }
    >
      <Menu ignoresSpace isLocked={isLocked} onBack={() => leave(session)}>
        {hasRival && <ReadyButton session={session} room={room} label={versus.rematch} />}
        {played && room.isRated && <Button onPress={findAnother}>{say.findAnother}</Button>}
        {isOpen && !room.isRated && <Button onPress={onDismiss}>{say.room}</Button>}
        <Button onPress={() => leave(session)}>{say.leave}</Button>
        {played && <ReplayButtons game={played} />}
        {hasRival && <GreetingButtons session={session} greetings={["wellPlayed", "again", "bye"]} />}
      </Menu>
    </Dialog>
  );
}

function remarkOf(
  { winner, isForfeit, ratings }: MatchResult,
  { client: { about } }: OnlineGame,
  room: RoomState,
): string {
  const say = screenMessages.value.online;
  if (winner === null) return say.isVoid;
  const rated = about.you === null ? undefined : ratings?.[about.you];
  return [
    isForfeit && say.forfeit(about.names[otherWell(winner)]),
    rated && say.newRating(formatNumber(rated.rating), formatSigned(rated.change)),
    room.isRated && ratings === null && say.notStored,
    `${say.tally} ${fromSeat(about.you, room.tally).join("–")}`,
  ]
    .filter(Boolean)
    .join(" · ");
}

/** What the rival has done since the match, or why there can be no other. */
function newsOf({ fault, greetings, isDown }: Session, { you, seats, isClosing }: RoomState): string {
  const say = screenMessages.value.online;
  if (fault.value || isClosing) return say.faults[fault.value ?? "closing"];
  if (isDown.value) return say.reconnecting;
  if (you === null) return say.youWatch;
  const [rival, greeting] = [seats[otherWell(you)], greetings.value[otherWell(you)]];
  if (rival === null) return say.rivalLeft;
  if (!rival.isConnected) return say.isAway(rival.name);
  return [
    greeting && `${rival.name}: ${say.greetings[greeting]}`,
    rival.isReady && say.wantsRematch(rival.name),
  ]
    .filter(Boolean)
    .join(" ");
}
