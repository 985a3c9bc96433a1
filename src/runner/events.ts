import type { Ending, GameEvent, Input } from "../engine/game.ts";
import { eachWell, WELLS } from "../engine/pair.ts";
import type { Pair, WellIndex } from "../engine/rules.ts";
import { endingOf, type GameState, gameAt, tickState } from "../engine/state.ts";

/** The runner's own events. They are given for the first well. */
type RunnerNews =
  // The game, or the whole match, has ended.
  | { readonly kind: "finish"; readonly ending: Ending; readonly score: number; readonly ticks: number }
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
export function playTick(state: GameState, tick: number, inputs: Pair<readonly Input[]>): RunnerEvent[] {
  if (endingOf(state) !== null) return [];
  const pieces = eachWell((well) => gameAt(state, well).pieces);
  const byWell = tickState(state, inputs);
  const events: RunnerEvent[] = [];
  for (const well of WELLS)
    for (const event of byWell[well]) events.push({ tick, well, pieces: pieces[well], ...event });
  const ending = endingOf(state);
  const { score, ticks } = state.game;
  if (ending !== null)
    events.push({ kind: "finish", ending, score, ticks, tick, well: 0, pieces: pieces[0] });
  return events;
}

/** These are never predicted: nobody should see a round end that a rollback might take back. */
export function needsConfirming({ kind }: RunnerEvent): boolean {
  return kind === "over" || kind === "roundEnd" || kind === "finish";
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
      // The other well can cause these, so they belong to no piece.
      return [well, kind].join();
    case "step":
      return [well, kind, pieces, event.step].join();
    default:
      return [well, kind, pieces].join();
  }
}
