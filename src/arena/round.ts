import { itemAt } from "../engine/lists.ts";
import type { WellIndex } from "../engine/rules.ts";
import { gameAt } from "../engine/state.ts";
import { type Replay, replayOf } from "../formats/replay.ts";
import { MAX_SEAT_NAME } from "../modes/seats.ts";
import { modeSetup, type Setup } from "../modes/setup.ts";
import { createRunner, stepRunner } from "../runner/runner.ts";
import type { Entrant, Fault, Player } from "./entrant.ts";

export interface PlayedRound {
  /** Each well's place, from 1. Null for a drawn duel. */
  readonly places: readonly number[] | null;
  /** The round's length by the game's clock, which leaves out the countdown. */
  readonly ticks: number;
  readonly replay: Replay;
  /** The wells that forfeited in this round. */
  readonly faults: ReadonlyMap<WellIndex, Fault>;
}

/** A party goes on without a bot that has forfeited. Its pieces are dropped where they enter, until its well is full. */
const ABSENT: Player = {
  read: ({ state, well }) => (gameAt(state, well).phase.kind === "falling" ? ["hardDrop"] : []),
};

function setupFor(entrants: readonly Entrant[]): Setup {
  const setup =
    entrants.length > 2 ? modeSetup("party", { players: entrants.length }) : modeSetup("versus-local");
  const seats = entrants.map(
    ({ name }, well) => ({ kind: "bot", well, name: name.slice(0, MAX_SEAT_NAME) }) as const,
  );
  return { ...setup, seats };
}

/** Puts the wells that have forfeited last, and closes up the others' places. */
export function withForfeitsLast(
  places: readonly number[],
  hasForfeited: (well: WellIndex) => boolean,
): number[] {
  const ranks = places.map((place, well) => (hasForfeited(well) ? Infinity : place));
  return ranks.map((rank) => 1 + ranks.filter((other) => other < rank).length);
}

export interface RoundOptions {
  readonly seed: number;
  /** Varies the bots' own random numbers. */
  readonly take?: number;
  /** The wells whose entrants forfeited in earlier rounds. */
  readonly absent?: readonly WellIndex[];
}

/** Plays one round, with each entrant in the well of its index. */
export async function playRound(
  entrants: readonly Entrant[],
  { seed, take = 0, absent = [] }: RoundOptions,
): Promise<PlayedRound> {
  const setup = setupFor(entrants);
  const players = entrants.map((entrant, well) =>
    absent.includes(well) ? ABSENT : entrant.sit(entrants.length * take + well),
  );
  const runner = createRunner(setup, seed, () => ({ read: (view) => itemAt(players, view.well).read(view) }));
  const { state, recorder } = runner;
  const faults = new Map<WellIndex, Fault>();
  /** A well that is still standing counts as first. */
  const places = entrants.map(() => 1);

  function outcome(isDrawn: boolean): PlayedRound {
    return {
      places: isDrawn ? null : withForfeitsLast(places, (well) => players[well] === ABSENT),
      ticks: Math.max(...state.games.map(({ ticks }) => ticks)),
      replay: replayOf(setup, recorder, state),
      faults,
    };
  }

  for (;;) {
    for (const [well, player] of players.entries()) {
      const thinking = state.match && player.think?.(state.match, well);
      const fault = thinking && (await thinking);
      if (!fault) continue;
      faults.set(well, fault);
      players[well] = ABSENT;
      if (players.filter((one) => one !== ABSENT).length < 2) return outcome(false);
    }
    const events = stepRunner(runner).confirmed;
    for (const event of events) {
      if (event.kind !== "placed") continue;
      if (event.place === null) return outcome(true);
      places[event.well] = event.place;
    }
    if (events.some(({ kind }) => kind === "roundEnd")) return outcome(false);
  }
}
