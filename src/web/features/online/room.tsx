import { effect } from "@preact/signals";
import { useLayoutEffect, useState } from "preact/hooks";
import * as v from "valibot";
import { quote } from "../../../formats/quote.ts";
import { parseRoomCode } from "../../../online/room-code.ts";
import { type Dispose, disposeAll, listen } from "../../browser/events.ts";
import { games } from "../../storage/history.ts";
import { causes } from "../../ui/language/causes.ts";
import { Refusal } from "../../ui/refusal.tsx";
import { currentNotes } from "../../ui/router/notes.ts";
import { address, replaceScreen, setParams } from "../../ui/router/router.ts";
import { ConnectingPage, FaultPage } from "./fault-page.tsx";
import { Lobby } from "./lobby.tsx";
import { MatchScreen } from "./match.tsx";
import type { OnlineGame } from "./online-game.ts";
import { historyIdOf } from "./outcomes.ts";
import { leaveRoom, openSession, type Session } from "./session.ts";
import { onlineWords } from "./words.ts";

/** The match that this history entry was last in, for when its room has gone by the time of a reload. */
const LastMatch = v.object({ id: v.string(), you: v.number() });

/** A new room, or the one whose code is in the address. */
export function RoomScreen() {
  const { room, online } = address.peek();
  const [code] = useState(parseRoomCode(room ?? ""));
  if (room !== undefined && code === null) return <FaultPage fault="noRoom" />;
  if (room === undefined && online?.toLowerCase() !== "new")
    return (
      <Refusal
        of="link"
        cause={causes.value.badLink.notOneOf('"online"', quote(online ?? ""), "new, quick")}
      />
    );
  return <Visit code={code} />;
}

/** True once both have placed a piece. A match that is void after that shows its result. */
function hasBegun({ client }: Session): boolean {
  return client.match?.own?.state.games.every(({ pieces }) => pieces > 0) ?? false;
}

/** A quick match whose rival has left before the start gives way to a new search, once the player is looking. */
function requeueIfLeft(session: Session): void {
  const [state, result] = [session.room.value, session.result.value];
  if (!state?.isRated || state.you === null || session.client.isHidden || state.isClosing) return;
  const hasNoRival =
    state.match === null
      ? state.seats.includes(null)
      : state.match.result?.places === null && result !== null && !hasBegun(session);
  if (!hasNoRival) return;
  leaveRoom(session);
  replaceScreen({ online: "quick" }, { rivalLeft: true });
}

function followSession(session: Session): Dispose {
  const { room, game } = session;
  const notes = currentNotes();
  return disposeAll(
    room.subscribe(
      (state) => state && address.peek().online && setParams({ online: undefined, room: state.code }),
    ),
    game.subscribe(
      (shown) =>
        shown?.played && notes.write("match", { id: shown.client.about.id, you: shown.client.about.you }),
    ),
    effect(() => requeueIfLeft(session)),
    listen("visibilitychange", () => requeueIfLeft(session)),
    session.close,
  );
}

function Visit({ code }: { readonly code: string | null }) {
  const [session] = useState(() => openSession(code));
  useLayoutEffect(() => followSession(session), []);
  /** The match whose results the player has closed. */
  const [dismissed, setDismissed] = useState<OnlineGame | null>(null);
  const [room, game, fault] = [session.room.value, session.game.value, session.fault.value];
  const isShown = game && room && game !== dismissed && game.client.about.you === room.you;
  if (isShown && (fault === null || session.result.value))
    return (
      <MatchScreen
        key={game.client.about.id}
        session={session}
        game={game}
        onDismiss={() => setDismissed(game)}
      />
    );
  if (fault)
    return <FaultPage fault={fault}>{fault === "noRoom" && room === null && <LastOutcome />}</FaultPage>;
  if (room?.isRated && room.you === null && room.match === null) return <FaultPage fault="idle" />;
  return room ? <Lobby session={session} room={room} /> : <ConnectingPage />;
}

/** How the last match ended. The history gets that from the server, if this page did not see the end. */
function LastOutcome() {
  const match = currentNotes().read("match", LastMatch);
  const outcome = match && games.get(historyIdOf(match))?.online?.outcome;
  return (
    outcome && (
      <p class="news" data-testid="outcome" data-outcome={outcome}>
        {onlineWords.value.lastOutcome[outcome]}
      </p>
    )
  );
}
