// What a match shows to a person at a well, and not to someone who only watches.

import { useLayoutEffect, useState } from "preact/hooks";
import { isOnline } from "../../modes/seats.ts";
import { tap } from "../../runner/controls.ts";
import type { LocalSeat } from "../gameplay/played-game.ts";
import { deviceInUse } from "../input/presses.ts";
import { PLAYING } from "../storage/bindings.ts";
import { changeSettings, settings } from "../storage/settings.ts";
import { AttackKey, ControlList, HINTED_PIECES, SeatControls } from "../ui/hints.tsx";
import { messages } from "../ui/language/current.ts";
import type { WellProps } from "./well.tsx";

export interface PersonProps extends WellProps {
  readonly person: LocalSeat;
  /** False if two people share the screen. */
  readonly isAlone: boolean;
}

export function AttackButton({ well, person, isAlone }: PersonProps) {
  const rowsReady = well.hud.rowsReady.value;
  return (
    <button
      type="button"
      class={rowsReady > 0 ? "button attack ready" : "button attack"}
      tabIndex={-1}
      onPointerDown={() => tap(person.controls, "attack")}
    >
      <span>
        {messages.value.commands.attack} {rowsReady > 0 && <strong>{rowsReady}</strong>}
      </span>
      <AttackKey seat={isAlone ? null : person.index} />
    </button>
  );
}

/** The controls at the start, and the attack key from when it is first of use until it has been used. */
export function Coaching({ well, person, isAlone }: PersonProps) {
  const say = messages.value.versus;
  const { context, hud, cues } = well;
  const [hasAttacked, setAttacked] = useState(false);
  useLayoutEffect(
    () =>
      cues.on(({ kind }) => {
        if (kind !== "attack") return;
        setAttacked(true);
        if (isAlone && !settings.peek().hasAttacked) changeSettings({ hasAttacked: true });
      }),
    [well],
  );

  if (context.status.value === "paused" || hud.roundResult.value !== null) return null;
  if (hud.piecesPlayed.value < HINTED_PIECES)
    return (
      <div class="first-hints">
        {isAlone || deviceInUse.value === "touch" ? (
          <ControlList only={isOnline(context.setup) ? ["move", ...PLAYING] : undefined} />
        ) : (
          <SeatControls seat={person.index} />
        )}
      </div>
    );
  // A friend who has just sat down may be new to it, whatever the settings remember.
  const knowsAttack = isAlone ? settings.value.hasAttacked : hasAttacked;
  if (hud.rowsReady.value === 0 || knowsAttack) return null;
  return (
    <p class="panel call-to-attack">
      <strong>{say.ready}</strong> {deviceInUse.value === "touch" ? say.tapAttack : say.press}{" "}
      <AttackKey seat={isAlone ? null : person.index} />
    </p>
  );
}
