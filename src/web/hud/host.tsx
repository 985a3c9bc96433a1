// A duel's opponent in person: its portrait, and what it says.

import { computed, signal } from "@preact/signals";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { TICKS_PER_SECOND } from "../../engine/rules.ts";
import type { Rung } from "../../modes/options.ts";
import type { ComputerSeat } from "../../modes/seats.ts";
import { currentTick } from "../../runner/runner.ts";
import { disposeAll } from "../browser/events.ts";
import { maySay, occasionOf, type Remark, remarkAt } from "../gameplay/remarks.ts";
import { gameOf, type WellView } from "../gameplay/well-view.ts";
import type { HostRoom } from "../render/match-layout.ts";
import type { Mood, Occasion } from "../scenes/host.ts";
import { Bubble, HostPortrait, hostOf } from "../ui/host-portrait.tsx";
import { moodOf } from "./match-panels.tsx";

/** The face that goes with a remark, where the wells alone would not give it. */
const MOODS: Partial<Record<Occasion, Mood>> = { attack: "pleased", hit: "shocked" };

interface Wells {
  /** The opponent's own. */
  readonly well: WellView;
  readonly rival: WellView;
}

/** It is rendered only when the mood changes. */
export function LivePortrait({
  rung,
  well,
  rival,
  remark,
}: Wells & { readonly rung: Rung; readonly remark?: Remark | undefined }) {
  const mood = useMemo(() => computed(() => moodOf(well, rival)), [well, rival]).value;
  return <HostPortrait rung={rung} mood={(remark && MOODS[remark.occasion]) ?? mood} />;
}

/** The remark on show. A lesson's rival makes none, since the lesson has words of its own. */
function useRemark({ kind, rung }: ComputerSeat, { well, rival }: Wells): Remark | undefined {
  const shown = useMemo(() => signal<Remark | undefined>(undefined), [well]);
  useLayoutEffect(() => {
    if (kind === "dummy") return undefined;
    const { runner, frames } = well.context;
    let said: Remark[] = [];
    function say(occasion: Occasion | null): void {
      if (occasion === null) return;
      const round = well.hud.wins.peek() + rival.hud.wins.peek();
      const remark = { occasion, round, tick: currentTick(runner) };
      if (maySay(said, remark)) said.push(remark);
    }
    function follow(): void {
      const tick = currentTick(runner);
      // The viewer has gone back, so the later remarks are to be made again.
      if (tick < (said.at(-1)?.tick ?? 0)) said = said.filter((remark) => remark.tick <= tick);
      // The viewer opens after the countdown, so a round's first second counts too.
      if (gameOf(well).ticks < TICKS_PER_SECOND) say("start");
      shown.value = well.hud.roundResult.peek() === null ? remarkAt(said, tick) : undefined;
    }
    return disposeAll(
      frames.on(follow),
      ...[well, rival].map((from) =>
        from.cues.on((cue) => say(occasionOf(cue, from === well, hostOf(rung)?.heavyRows ?? Infinity))),
      ),
    );
  }, [well, rival]);
  return shown.value;
}

interface HostProps extends Wells {
  readonly seat: ComputerSeat;
  readonly room: HostRoom;
}

/** A screen reader is told none of it, so that the game's own news is never held up. */
export function Host({ seat, room: { place, size }, well, rival }: HostProps) {
  const { runner, status, ending } = well.context;
  const { rung, kind } = seat;
  const { seed } = runner.recorder;
  const remark = useRemark(seat, { well, rival });
  const hasEnded = ending.value !== null && kind !== "dummy";
  return (
    <div class={`host host-${place}`} style={{ "--room": `${size}px` }} aria-hidden="true">
      {hasEnded && <Bubble rung={rung} occasion={ending.value === "won" ? "lost" : "won"} turn={seed} />}
      {remark && status.value !== "paused" && (
        <Bubble rung={rung} occasion={remark.occasion} turn={seed + remark.round} />
      )}
      {place !== "nameplate" && <LivePortrait rung={rung} well={well} rival={rival} remark={remark} />}
    </div>
  );
}
