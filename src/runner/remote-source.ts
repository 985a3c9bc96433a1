import type { Input } from "../engine/game.ts";
import type { Source } from "./seat.ts";

export interface RemoteSource extends Source {
  /** By tick. */
  readonly received: (readonly Input[] | undefined)[];
  /** Hands over the inputs of consecutive ticks. They may come late, out of order, or more than once. */
  receive(firstTick: number, ticks: readonly (readonly Input[])[]): void;
}

/** A player whose inputs arrive some time after their tick. */
export function remoteSource(): RemoteSource {
  const received: (readonly Input[] | undefined)[] = [];
  return {
    received,
    read: ({ tick }) => received[tick] ?? null,
    receive(firstTick, ticks) {
      for (const [offset, inputs] of ticks.entries()) received[firstTick + offset] ??= inputs;
    },
  };
}
