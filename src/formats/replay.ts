import { dequal } from "dequal";
import * as v from "valibot";
import type { Board } from "../engine/board.ts";
import { ENDINGS, type Ending } from "../engine/game.ts";
import { placesOf, winsOf } from "../engine/match.ts";
import { MAX_SEED } from "../engine/random.ts";
import type { WellIndex } from "../engine/rules.ts";
import { MAX_WELLS, wellCount } from "../engine/rules.ts";
import { endingOf, type GameState, gameAt, hasEnded } from "../engine/state.ts";
import { shownBoard } from "../engine/view.ts";
import { RUNGS } from "../modes/options.ts";
import type { Seat } from "../modes/seats.ts";
import { MAX_SEAT_NAME, ownWell } from "../modes/seats.ts";
import type { Setup } from "../modes/setup.ts";
import { MODE_NAMES } from "../modes/table.ts";
import { checked } from "./envelope.ts";
import { FileError } from "./file-error.ts";
import { MAX_TICKS, ShownBoard, StoredGoal, StoredRules, storedRules, wholeNumber } from "./rules-schema.ts";
import type { Playback } from "./tape.ts";
import { isValidTape, playUntil, type Recording, startPlayback } from "./tape.ts";
import { upgradeReplay } from "./upgrade.ts";

/** The score, the board and the ending are those of the well of whoever saved it: see `ownWell`. */
export interface Result {
  readonly score: number;
  readonly board: Board;
  /** Null for a game that was left unfinished. */
  readonly ending: Ending | null;
  readonly match: MatchFigures | null;
}

/** Each list has an entry for each well. */
interface MatchFigures {
  readonly wins: readonly number[];
  /** From 1. Null while the match is unfinished. */
  readonly places: readonly number[] | null;
  readonly boards: readonly Board[];
}

/** A setup, the seed and the inputs that it was played with, and the result that they are claimed to give. */
export interface Replay extends Omit<Setup, "seed" | "ghost">, Recording {
  readonly result: Result;
}

const listByWell = <Item>(item: v.GenericSchema<unknown, Item>) =>
  v.pipe(v.array(item), v.maxLength(MAX_WELLS));
const Well = wholeNumber(0, MAX_WELLS - 1);
export const Name = v.pipe(v.string(), v.maxLength(MAX_SEAT_NAME));
export const SetupId = v.pipe(v.string(), v.maxLength(200));
export const Place = wholeNumber(1, MAX_WELLS);
export const Wins = listByWell(wholeNumber(0, 9));
export const Seats: v.GenericSchema<unknown, Seat[]> = listByWell(
  v.variant("kind", [
    v.object({ kind: v.picklist(["computer", "dummy"]), well: Well, rung: v.picklist(RUNGS) }),
    v.object({ kind: v.picklist(["person", "remote", "bot"]), well: Well, name: v.optional(Name) }),
  ]),
);

/** A replay of any version, whose inputs have this form: a file packs them, and the browser's database keeps bytes. */
export function replaySchema<Inputs>(inputs: v.GenericSchema<unknown, Inputs>) {
  const fields = v.object({
    id: SetupId,
    mode: v.picklist(MODE_NAMES),
    title: v.nullable(v.pipe(v.string(), v.maxLength(1000))),
    seats: Seats,
    rules: StoredRules,
    goal: StoredGoal,
    seed: wholeNumber(0, MAX_SEED),
    ticks: wholeNumber(0),
    result: v.object({
      score: v.pipe(v.number(), v.minValue(0)),
      board: ShownBoard,
      ending: v.nullable(v.picklist(ENDINGS)),
      match: v.nullable(
        v.object({ wins: Wins, places: v.nullable(listByWell(Place)), boards: listByWell(ShownBoard) }),
      ),
    }),
    inputs,
  });
  return v.pipe(v.unknown(), v.transform(upgradeReplay), fields);
}

const StoredReplay = replaySchema(v.instance(Uint8Array));

export function resultOf(state: GameState, well: WellIndex): Result {
  const { games, match } = state;
  return {
    score: gameAt(state, well).score,
    board: shownBoard(gameAt(state, well)),
    ending: endingOf(state, well),
    match: match && { wins: winsOf(match), places: placesOf(match), boards: games.map(shownBoard) },
  };
}

/** The replay of a recording that ends in this state. */
export function replayOf(
  setup: Setup,
  { rules, goal, seed, inputs, ticks }: Recording,
  end: GameState,
): Replay {
  const { id, mode, title, seats } = setup;
  return { id, mode, title, seats, rules, goal, seed, inputs, ticks, result: resultOf(end, ownWell(setup)) };
}

export function setupOf(
  { id, mode, title, seats, rules, goal, seed }: Replay,
  seedWasChosen: boolean,
): Setup {
  return { id, mode, title, seats, rules, goal, seed: seedWasChosen ? seed : null };
}

export function storedReplay(replay: Replay) {
  const { rules, ticks, result, inputs } = replay;
  return {
    ...setupOf(replay, true),
    rules: storedRules(rules),
    ticks,
    result,
    inputs: Uint8Array.from(inputs),
  };
}

function hasSeatInEveryWell({ seats, rules }: Replay): boolean {
  const wells = new Set(seats.map(({ well }) => well));
  return wells.size === wellCount(rules) && Math.max(...wells) < wells.size;
}

/** Checks what a schema cannot. */
export function withinLimits(replay: Replay & { readonly inputs: Uint8Array }): Replay {
  if (replay.ticks > MAX_TICKS) throw new FileError((say) => say.tooLong());
  if (!isValidTape(replay.inputs)) throw new FileError((say) => say.badField('"inputs"'));
  if (!hasSeatInEveryWell(replay)) throw new FileError((say) => say.badField('"seats"'));
  return replay;
}

export function readStoredReplay(stored: unknown): Replay {
  return withinLimits(checked(StoredReplay, stored));
}

/** Plays the inputs again, as far as the game goes. It is ok if it gives the claimed result in the claimed ticks. */
export function verify(replay: Replay): { readonly ok: boolean; readonly end: Playback } {
  const end = playUntil(startPlayback(replay), replay, hasEnded);
  return { ok: end.ticks === replay.ticks && dequal(resultOf(end, ownWell(replay)), replay.result), end };
}

export function verified(replay: Replay): Replay {
  if (!verify(replay).ok) throw new FileError((say) => say.wrongResult());
  return replay;
}
