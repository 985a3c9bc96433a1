import type { Input } from "../engine/game.ts";
import { eachWell } from "../engine/pair.ts";
import type { Pair, WellIndex } from "../engine/rules.ts";
import { type GameState, gameAt } from "../engine/state.ts";
import { seatWithTurn } from "../modes/seats.ts";

/** What a source is told when it is asked for a tick's inputs. It must not keep the state. */
interface SeatView {
  readonly tick: number;
  readonly state: GameState;
  readonly well: WellIndex;
  /** False while the piece belongs to another seat in the same well. */
  readonly hasTurn: boolean;
}

/** Where a seat's inputs come from: a person here, a bot, a tape or the network. */
export interface Source {
  /** Null if the inputs have not arrived. The runner then guesses that there are none, and asks again later. */
  read(view: SeatView): readonly Input[] | null;
  /** While this is false, the runner does not play that tick. */
  isReady?(tick: number): boolean;
}

export interface Seat {
  readonly well: WellIndex;
  readonly source: Source;
}

export function hasTurn(seats: readonly Seat[], seat: Seat, state: GameState): boolean {
  return seatWithTurn(seats, seat.well, gameAt(state, seat.well).pieces) === seat;
}

/** Each well gets the inputs of the seat whose turn it is. */
export function inputsByWell(
  seats: readonly Seat[],
  bySeat: readonly (readonly Input[] | null)[],
  state: GameState,
): Pair<readonly Input[]> {
  return eachWell((well) => {
    const index = seats.findIndex((seat) => seat.well === well && hasTurn(seats, seat, state));
    return bySeat[index] ?? [];
  });
}
