import type { GameEvent } from "../engine/game.ts";
import { itemAt } from "../engine/lists.ts";
import { gameAt } from "../engine/state.ts";
import { playNextTick, type Recording, startPlayback } from "../formats/tape.ts";

interface SideReport {
  /** All the rows that its attacks made, however they were used. */
  made: number;
  sent: number;
  /** The rows that it cancelled, in flight or after they had arrived. */
  blocked: number;
  /** The ticks in which its well was in play. */
  ticksInPlay: number;
  /** Each change of its floor, by the recording's ticks. */
  readonly floors: { readonly tick: number; readonly rows: number }[];
}

export interface MatchReport {
  readonly sides: readonly SideReport[];
  /** The tick at which each later round began. */
  readonly roundStarts: readonly number[];
  readonly ticks: number;
}

/** Plays a match's recording again, and counts what each player did. */
export function reportMatch(recording: Recording): MatchReport {
  const playback = startPlayback(recording);
  const sides = playback.games.map(
    (): SideReport => ({ made: 0, sent: 0, blocked: 0, ticksInPlay: 0, floors: [] }),
  );
  const roundStarts = new Set<number>();
  while (playback.ticks < recording.ticks) {
    for (const [well, events] of playNextTick(playback, recording).entries()) {
      const [side, game] = [itemAt(sides, well), gameAt(playback, well)];
      const rows = game.well.floor;
      if (game.phase.kind !== "ready" && game.phase.kind !== "over") side.ticksInPlay++;
      if (rows !== side.floors.at(-1)?.rows) side.floors.push({ tick: playback.ticks, rows });
      for (const event of events) {
        if (event.kind === "round") roundStarts.add(playback.ticks);
        count(side, event);
      }
    }
  }
  return { sides, roundStarts: [...roundStarts], ticks: recording.ticks };
}

function count(side: SideReport, event: GameEvent): void {
  if (event.kind === "collision") side.blocked += event.rows;
  if (event.kind !== "attack") return;
  side.made += event.rows;
  side.sent += event.sent;
  side.blocked += event.blocked;
}
