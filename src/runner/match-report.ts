import type { GameEvent } from "../engine/game.ts";
import { eachWell, WELLS } from "../engine/pair.ts";
import type { Pair } from "../engine/rules.ts";
import { gameAt } from "../engine/state.ts";
import type { Recording } from "../formats/tape.ts";
import { playNextTick, startPlayback } from "../formats/tape.ts";

interface SideReport {
  /** All the rows that its attacks made, however they were used. */
  made: number;
  sent: number;
  /** The rival's rows that it cancelled, in flight or after they had arrived. */
  blocked: number;
  /** Each change of its floor, by the recording's ticks. */
  readonly floors: { readonly tick: number; readonly rows: number }[];
}

export interface MatchReport {
  readonly sides: Pair<SideReport>;
  /** The ticks in which the wells were in play, and those at which each later round began. */
  readonly ticksInPlay: number;
  readonly roundStarts: readonly number[];
  readonly ticks: number;
}

/** Plays a match's recording again, and counts what each player did. */
export function reportMatch(recording: Recording): MatchReport {
  const sides = eachWell((): SideReport => ({ made: 0, sent: 0, blocked: 0, floors: [] }));
  const roundStarts: number[] = [];
  const playback = startPlayback(recording);
  let ticksInPlay = 0;
  while (playback.ticks < recording.ticks) {
    const events = playNextTick(playback, recording);
    if (!["ready", "over"].includes(playback.game.phase.kind)) ticksInPlay++;
    if (events[0].some(({ kind }) => kind === "round")) roundStarts.push(playback.ticks);
    for (const well of WELLS) {
      const side = sides[well];
      const rows = gameAt(playback, well).well.floor;
      if (rows !== side.floors.at(-1)?.rows) side.floors.push({ tick: playback.ticks, rows });
      for (const event of events[well]) count(side, event);
    }
  }
  return { sides, ticksInPlay, roundStarts, ticks: recording.ticks };
}

function count(side: SideReport, event: GameEvent): void {
  if (event.kind === "collision") side.blocked += event.rows;
  if (event.kind !== "attack") return;
  side.made += event.rows;
  side.sent += event.sent;
  side.blocked += event.blocked;
}
