// What stands beside a well in a match.
import type { Seat } from "../../../engine/rules.ts";
import { tap } from "../../input/controls.ts";
import { messages } from "../../language/current.ts";
import { nameOfPlayer } from "../../language/players.ts";
import { Emblem } from "../../parts/emblem.tsx";
import { AttackKey } from "../../parts/hints.tsx";
import { useLive } from "../../parts/use-live.ts";
import type { Play } from "../../play/play.ts";

interface CornerProps {
  readonly play: Play;
  readonly seat: Seat;
}

export function Nameplate({ play: { setup, readout }, seat }: CornerProps) {
  const wins = readout.wins.value;
  return (
    <div class="nameplate">
      {seat === 1 && setup.opponent && <Emblem opponent={setup.opponent} />}
      <strong>{nameOfPlayer(seat, setup.opponent)}</strong>
      <span class="rounds" role="img" aria-label={messages.value.versus.roundsWon(wins)}>
        {Array.from({ length: setup.rules.versus?.winsNeeded ?? 0 }, (_, round) => (
          <i key={round} class={round < wins ? "won" : undefined} />
        ))}
      </span>
    </div>
  );
}

/** One notch for each row that it can pay for. Those that are paid for light up. */
export function Meter({ play: { setup, readout } }: { readonly play: Play }) {
  const { meterHolds = 1, rowCost = 1 } = setup.rules.versus ?? {};
  const gauge = useLive(readout.meter, (element: HTMLMeterElement, meter) => {
    element.value = meter;
    element.parentElement?.style.setProperty("--filled", String(meter / meterHolds));
    // It changes only with the meter, and in the same batch.
    element.parentElement?.style.setProperty("--ready", String(readout.rowsReady.peek()));
  });
  return (
    <div class="meter" style={{ "--notch": rowCost / meterHolds }}>
      <meter class="unseen" max={meterHolds} aria-label={messages.value.versus.meter} ref={gauge} />
    </div>
  );
}

export function AttackButton({ play, seat }: CornerProps) {
  const rowsReady = play.readout.rowsReady.value;
  return (
    <button
      type="button"
      class={rowsReady > 0 ? "button attack ready" : "button attack"}
      tabIndex={-1}
      onPointerDown={() => tap(play.controls, "attack")}
    >
      <span>
        {messages.value.commands.attack} {rowsReady > 0 && <strong>{rowsReady}</strong>}
      </span>
      <AttackKey seat={play.setup.opponent === null ? seat : null} />
    </button>
  );
}
