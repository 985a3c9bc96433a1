import type { Ending, GameEvent } from "../engine/game.ts";
import { itemAt } from "../engine/lists.ts";
import type { InputsByWell } from "../engine/match.ts";
import type { WellIndex } from "../engine/rules.ts";
import { endingOf, type GameState, hasEnded, tickState } from "../engine/state.ts";

/** The runner's own events. Every well gets them. */
type RunnerNews =
  // The game, or the whole match, has ended.
  | { readonly kind: "finish"; readonly ending: Ending }
  // The runner has jumped to another tick, as it does for an undo.
  | { readonly kind: "seek" };

export type RunnerEvent = (GameEvent | RunnerNews) & {
  /** How many ticks had been played before it. */
  readonly tick: number;
  readonly well: WellIndex;
  /** How many pieces had locked in that well before this tick. */
  readonly pieces: number;
};

/** Plays one tick, and gives its events with their tick and well. */
export function playTick(state: GameState, tick: number, inputs: InputsByWell): RunnerEvent[] {
  if (hasEnded(state)) return [];
  const locked = state.games.map(({ pieces }) => pieces);
  const events: RunnerEvent[] = [];
  const add = (well: WellIndex, event: GameEvent | RunnerNews) =>
    events.push({ tick, well, pieces: itemAt(locked, well), ...event });
  for (const [well, own] of tickState(state, inputs).entries()) for (const event of own) add(well, event);
  if (!hasEnded(state)) return events;
  for (const well of state.games.keys()) {
    const ending = endingOf(state, well);
    if (ending !== null) add(well, { kind: "finish", ending });
  }
  return events;
}

/** These are never predicted: nobody should see a round end that a rollback might take back. */
export function needsConfirming({ kind }: RunnerEvent): boolean {
  return kind === "over" || kind === "placed" || kind === "roundEnd" || kind === "finish";
}

/** True if two events are the same happening, though a rollback may have moved it to another tick. */
export function isSameEvent(one: RunnerEvent, other: RunnerEvent): boolean {
  return identityOf(one) === identityOf(other);
}

function identityOf(event: RunnerEvent): string {
  const { well, kind, pieces } = event;
  switch (event.kind) {
    case "level":
      return [well, kind, event.level].join();
    case "attack":
    case "collision":
    case "warning":
    case "floor":
      // Another well can cause these, so they belong to no piece.
      return [well, kind].join();
    case "step":
      return [well, kind, pieces, event.step].join();
    default:
      return [well, kind, pieces].join();
  }
}
