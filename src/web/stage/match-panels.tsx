// What stands beside a well in a match, and the signs inside it.

import { messages } from "../language/current.ts";
import { nameOfPlayer } from "../language/players.ts";
import { Emblem } from "../ui/emblem.tsx";
import type { WellProps } from "./well.tsx";

export function Nameplate({ well: { context, index, hud } }: WellProps) {
  const { opponent, rules } = context.setup;
  const wins = hud.wins.value;
  return (
    <div class="nameplate">
      {index === 1 && opponent && <Emblem opponent={opponent} />}
      <strong>{nameOfPlayer(index, opponent)}</strong>
      <span class="rounds" role="img" aria-label={messages.value.versus.roundsWon(wins)}>
        {Array.from({ length: rules.versus?.winsNeeded ?? 0 }, (_, round) => (
          <i key={round} class={round < wins ? "won" : undefined} />
        ))}
      </span>
    </div>
  );
}

/** One notch for each row that it can pay for. Those that are paid for light up. */
export function Meter({ well: { context, hud } }: WellProps) {
  const { meterHolds = 1, rowCost = 1 } = context.setup.rules.versus ?? {};
  const meter = hud.meter.value;
  return (
    <div
      class="meter"
      style={{
        "--notch": rowCost / meterHolds,
        "--filled": meter / meterHolds,
        "--ready": hud.rowsReady.value,
      }}
    >
      <meter class="unseen" max={meterHolds} value={meter} aria-label={messages.value.versus.meter} />
    </div>
  );
}

/** How the round ended, or the rows that are on their way. */
export function Signs({ well: { context, hud } }: WellProps) {
  const result = hud.roundResult.value;
  const rowsComing = hud.rowsComing.value;
  if (context.status.value === "paused") return null;
  if (result) return <p class="panel ending">{messages.value.versus.rounds[result]}</p>;
  return rowsComing > 0 ? (
    <p key={rowsComing} class="coming" aria-hidden="true">
      ▲ {rowsComing}
    </p>
  ) : null;
}
