// What stands beside a well in a match, and the signs inside it.

import type { ComponentChildren } from "preact";
import { itemAt } from "../../engine/lists.ts";
import { chargesIn, rowsForMeter } from "../../engine/meter.ts";
import { isParty } from "../../modes/seats.ts";
import type { WellView } from "../gameplay/well-view.ts";
import type { Mood } from "../scenes/host.ts";
import { messages } from "../ui/language/current.ts";
import { nameOfPlayer } from "../ui/language/players.ts";
import type { WellProps } from "./well.tsx";

interface NameplateProps extends WellProps {
  /** Shown above the name. */
  readonly portrait: ComponentChildren;
  readonly children: ComponentChildren;
}

export function Nameplate({ well, portrait, children }: NameplateProps) {
  const { context, index, hud } = well;
  const { seats, rules } = context.setup;
  const seat = itemAt(seats, index);
  const wins = hud.wins.value;
  return (
    <div class={"name" in seat ? "nameplate chosen-name" : "nameplate"}>
      {portrait}
      <strong>
        <bdi>{nameOfPlayer(index, context.setup)}</bdi>
      </strong>
      {children}
      <span class="rounds" role="img" aria-label={messages.value.versus.roundsWon(wins)}>
        {Array.from({ length: rules.versus?.winsNeeded ?? 0 }, (_, round) => (
          <i key={round} class={round < wins ? "won" : undefined} />
        ))}
      </span>
    </div>
  );
}

/** One notch for each charge. Those that are paid for light up, and the next shows the rows that it would add. */
export function Meter({ well: { context, hud } }: WellProps) {
  const { versus } = context.setup.rules;
  if (versus === null) return null;
  const { meterHolds, rowCost } = versus;
  const meter = hud.meter.value;
  const charges = chargesIn(versus, meter);
  const gain = rowsForMeter(versus, Math.min(meter + rowCost, meterHolds)) - hud.rowsReady.value;
  return (
    <div
      class="meter"
      style={{
        "--notch": rowCost / meterHolds,
        "--filled": meter / meterHolds,
        "--ready": charges,
      }}
    >
      <meter class="unseen" max={meterHolds} value={meter} aria-label={messages.value.versus.meter} />
      {gain > 0 && <span class="next-charge" aria-hidden="true">{`+${gain}`}</span>}
    </div>
  );
}

/** How the round ended, or the rows that are coming and those just blocked. */
export function Signs({ well: { context, hud } }: WellProps) {
  const result = hud.roundResult.value;
  const rowsComing = hud.rowsComing.value;
  if (context.status.value === "paused") return null;
  const place = hud.place.value;
  if (place !== null && isParty(context.setup))
    return <p class="panel ending placed">{messages.value.versus.place(place)}</p>;
  if (result) return <p class="panel ending">{messages.value.versus.rounds[result]}</p>;
  const blocked = hud.rowsBlocked.value;
  return (
    <>
      {rowsComing > 0 && (
        <p key={rowsComing} class="coming" aria-hidden="true">
          ▲ {rowsComing}
        </p>
      )}
      {blocked > 0 && (
        <p class="blocked" aria-hidden="true">
          {messages.value.versus.blocked(blocked)}
        </p>
      )}
    </>
  );
}

const BIG_CHAIN = 3;

function isChaining({ hud }: WellView): boolean {
  const banner = hud.banner.value;
  return banner?.kind === "chain" && banner.count >= BIG_CHAIN;
}

/** How the player of one well looks, from what is happening in both. */
export function moodOf(own: WellView, rival: WellView): Mood {
  const result = own.hud.roundResult.value;
  if (result !== null) return result === "drawn" ? "shocked" : result;
  if (isChaining(rival)) return "shocked";
  if (own.hud.inDanger.value || own.hud.isOutmatched.value) return "worried";
  return isChaining(own) || rival.hud.inDanger.value ? "pleased" : "calm";
}
