import { useLayoutEffect } from "preact/hooks";
import type { MatchResult, RoomState } from "../../../online/protocol.ts";
import { confirmedState } from "../../../runner/runner.ts";
import { ownFirst } from "../../gameplay/game-view.ts";
import { MatchOutcome } from "../../hud/match-outcome.tsx";
import { ReplayButtons } from "../../hud/replay-buttons.tsx";
import { guardAgainst } from "../../input/stray-presses.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { formatNumber, messages } from "../../ui/language/current.ts";
import { nameOfPlayer, winnerInWords } from "../../ui/language/players.ts";
import { formatSigned } from "../../ui/language/times.ts";
import { Menu } from "../../ui/menu.tsx";
import { replaceScreen } from "../../ui/router/router.ts";
import { StorageWarning } from "../../ui/storage-warning.tsx";
import type { MatchProps } from "./match.tsx";
import type { OnlineGame } from "./online-game.ts";
import { outcomeOf } from "./outcomes.ts";
import { GreetingButtons, leave, ReadyButton } from "./room-controls.tsx";
import { wasPlayedOut } from "./run-game.ts";
import { leaveRoom, type Session } from "./session.ts";
import { onlineWords } from "./words.ts";

interface ResultsProps extends MatchProps {
  readonly result: MatchResult;
  readonly onDismiss: () => void;
}

export function OnlineResults({ session, game, result, onDismiss }: ResultsProps) {
  const say = onlineWords.value;
  const { versus } = messages.value;
  const { view, played, client } = game;
  const { you } = client.about;
  const room = session.room.value;
  const { match } = confirmedState(view.runner);
  const isLocked = wasPlayedOut(result) && !view.own.hud.finished.value;
  // The player is still pressing keys as the match ends.
  useLayoutEffect(() => guardAgainst("any"), [isLocked]);
  // A watcher sees the match a little late.
  if (room === null || (played === null && wasPlayedOut(result) && view.ending.value === null)) return null;
  const { places } = result;
  const isOpen = played !== null && session.fault.value === null && !room.isClosing;
  const hasRival = isOpen && !room.seats.includes(null);

  function findAnother(): void {
    leaveRoom(session);
    replaceScreen({ online: "quick" });
  }

  return (
    <Dialog
      kind="results"
      heading={places ? winnerInWords(places, view.setup) : say.noResult}
      body={
        <>
          {match && wasPlayedOut(result) && <MatchOutcome view={view} match={match} />}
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
  { places, isForfeit, ratings }: MatchResult,
  { view, client: { about } }: OnlineGame,
  room: RoomState,
): string {
  const say = onlineWords.value;
  if (places === null) return say.isVoid;
  const rated = about.you === null ? undefined : ratings?.[about.you];
  return [
    isForfeit && say.forfeit(nameOfPlayer(places.indexOf(places.length), view.setup)),
    rated && say.newRating(formatNumber(rated.rating), formatSigned(rated.change)),
    room.isRated && ratings === null && say.notStored,
    `${say.tally} ${ownFirst(view)
      .map(({ index }) => room.tally[index])
      .join("–")}`,
  ]
    .filter(Boolean)
    .join(" · ");
}

/** What the rival has done since the match, or why there can be no other. */
function newsOf({ fault, greetings, isDown }: Session, { you, seats, isClosing }: RoomState): string {
  const say = onlineWords.value;
  if (fault.value || isClosing) return say.faults[fault.value ?? "closing"];
  if (isDown.value) return say.reconnecting;
  if (you === null) return say.youWatch;
  const seat = seats.findIndex((_, other) => other !== you);
  const [rival, greeting] = [seats[seat], greetings.value[seat]];
  if (!rival) return say.rivalLeft;
  if (!rival.isConnected) return say.isAway(rival.name);
  return [
    greeting && `${rival.name}: ${say.greetings[greeting]}`,
    rival.isReady && say.wantsRematch(rival.name),
  ]
    .filter(Boolean)
    .join(" ");
}
