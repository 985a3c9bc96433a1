// The words inside a well of a match.
import { useLayoutEffect, useState } from "preact/hooks";
import type { Seat } from "../../../engine/rules.ts";
import { deviceInUse } from "../../input/presses.ts";
import { messages } from "../../language/current.ts";
import { roundInWords } from "../../language/players.ts";
import { AttackKey, ControlList, HINTED_PIECES, SeatControls } from "../../parts/hints.tsx";
import { useDerived } from "../../parts/use-derived.ts";
import type { Play } from "../../play/play.ts";
import { followCues } from "../../play/player.ts";
import { changeSettings, settings } from "../../storage/settings.ts";

function useIsRoundOver(play: Play): boolean {
  return useDerived(play, () => play.readout.phase.value === "over").value;
}

export function Signs({ play }: { readonly play: Play }) {
  const isOver = useIsRoundOver(play);
  const rowsComing = play.readout.rowsComing.value;
  if (play.paused.value) return null;
  if (isOver) return <p class="panel ending">{roundInWords(play)}</p>;
  return rowsComing > 0 ? (
    <p key={rowsComing} class="coming" aria-hidden="true">
      ▲ {rowsComing}
    </p>
  ) : null;
}

/** The controls at the start, and the attack key from when it is first of use until it has been used. */
export function Coaching({ play, seat }: { readonly play: Play; readonly seat: Seat }) {
  const say = messages.value.versus;
  // A friend who has just sat down may be new to it, whoever owns the game.
  const sharedSeat = play.setup.opponent === null ? seat : null;
  const [attackedIn, setAttackedIn] = useState<Play | null>(null);
  useLayoutEffect(
    () =>
      followCues(play, ({ kind }) => {
        if (kind !== "attack") return;
        setAttackedIn(play);
        if (sharedSeat === null && !settings.peek().hasAttacked) changeSettings({ hasAttacked: true });
      }),
    [play],
  );

  const isOver = useIsRoundOver(play);
  const isEarly = useDerived(play, () => play.readout.piecesPlayed.value < HINTED_PIECES).value;
  const rowsReady = play.readout.rowsReady.value;
  const knowsAttack = sharedSeat === null ? settings.value.hasAttacked : attackedIn === play;
  if (play.paused.value || isOver) return null;
  if (isEarly) {
    return (
      <div class="first-hints">{sharedSeat === null ? <ControlList /> : <SeatControls seat={seat} />}</div>
    );
  }
  if (rowsReady === 0 || knowsAttack) return null;
  const isTouch = sharedSeat === null && deviceInUse.value === "touch";
  return (
    <p class="panel call-to-attack">
      <strong>{say.ready}</strong> {isTouch ? say.tapAttack : say.press} <AttackKey seat={sharedSeat} />
    </p>
  );
}
