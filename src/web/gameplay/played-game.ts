import { type Signal, signal } from "@preact/signals";
import type { MoveEffect } from "../../bot/move-effect.ts";
import type { Trace } from "../../bot/trace.ts";
import type { Rules, WellIndex } from "../../engine/rules.ts";
import { type Replay, replayOf, setupOf } from "../../formats/replay.ts";
import { type Summary, summaryFields } from "../../formats/summary.ts";
import { startPlayback } from "../../formats/tape.ts";
import { withSoftDrop } from "../../modes/base-rules.ts";
import { tableOf } from "../../modes/ranking.ts";
import { type ComputerSeat, firstRung, isComputer, type SeatIndex } from "../../modes/seats.ts";
import { type Setup, seedFor } from "../../modes/setup.ts";
import { withCurrentRules } from "../../modes/standard.ts";
import { MODES } from "../../modes/table.ts";
import { type Controls, createControls } from "../../runner/controls.ts";
import { localSource } from "../../runner/local-source.ts";
import { confirmedState } from "../../runner/runner.ts";
import type { Source } from "../../runner/source.ts";
import type { RedoLine } from "../../runner/undo.ts";
import { createChunk } from "../browser/chunk.ts";
import { createEmitter, type Emitter } from "../browser/events.ts";
import { randomId, randomSeed } from "../browser/random-id.ts";
import type { LoadedGame } from "../storage/saved-game.ts";
import { settings } from "../storage/settings.ts";
import { claimTicket } from "../storage/tickets.ts";
import { botFailed } from "./bot/status.ts";
import { createGameView, type GameView, isAtRest, pause, present, seekView, stepView } from "./game-view.ts";

const bots = createChunk(async () => {
  const [source, client] = await Promise.all([
    import("../../runner/bot-source.ts"),
    import("./bot/client.ts"),
  ]);
  return { ...source, ...client };
});

/** The source of a computer's seat. The game waits until the bot's code is here. */
function computerInWorker(seat: ComputerSeat, rules: Rules): Source {
  let source: Source | undefined;
  bots.load().then((loaded) => {
    source = loaded?.computerSource(seat, rules, loaded.searchInWorker);
  });
  return {
    read: (view) => source?.read(view) ?? [],
    isReady() {
      if (bots.hasFailed.peek()) botFailed.value = true;
      return source !== undefined;
    },
  };
}

/** Why the solver has no move to show. */
export type NoHelp = "none" | "wrongTurn" | "tooLarge" | "failed";

/** A puzzle's hint shows its column first. */
export type Hint =
  | { readonly kind: "column" | "move"; readonly trace: Trace; readonly effect: MoveEffect }
  | { readonly kind: NoHelp };

/** A seat with a person at this machine. */
export interface LocalSeat {
  readonly index: SeatIndex;
  readonly well: WellIndex;
  readonly controls: Controls;
}

/** A game that people at this machine play, and that the history keeps. */
export interface PlayedGame {
  readonly view: GameView;
  /** The game's id in the history. */
  readonly id: string;
  readonly startedAt: number;
  readonly people: readonly LocalSeat[];
  readonly redoLine: Signal<RedoLine | null>;
  readonly hint: Signal<Hint | null>;
  readonly hintAsked: Emitter<void>;
  /** From 0 to 1, while the restart key is held. */
  readonly restartProgress: Signal<number>;
  /** True while the player is asked whether to give up an online match. */
  readonly asksToGiveUp: Signal<boolean>;
  /** True once another tab has played on in it. This tab may then neither play it nor save it. */
  readonly isStale: Signal<boolean>;
}

function createPlayedGame(setup: Setup, seed: number, id: string, startedAt: number): PlayedGame {
  const people: LocalSeat[] = [];
  const view = createGameView(setup, seed, (seat, index) => {
    if (isComputer(seat)) return computerInWorker(seat, setup.rules);
    const controls = createControls();
    people.push({ index, well: seat.well, controls });
    return localSource(controls);
  });
  return playedGameOf(view, people, id, startedAt);
}

export function playedGameOf(
  view: GameView,
  people: readonly LocalSeat[],
  id: string,
  startedAt: number,
): PlayedGame {
  return {
    view,
    id,
    startedAt,
    people,
    redoLine: signal(null),
    hint: signal(null),
    hintAsked: createEmitter(),
    restartProgress: signal(0),
    asksToGiveUp: signal(false),
    isStale: signal(false),
  };
}

/** The game has the player's own soft drop and, if it competes on the leaderboards, the seed of a ticket. */
export function newGame(chosen: Setup): PlayedGame {
  const [now, id] = [Date.now(), randomId()];
  // A restart of a stored game gets today's rules, which are the only ones that the leaderboards take.
  const given = chosen.seed === null ? withCurrentRules(chosen) : chosen;
  const setup = { ...given, rules: withSoftDrop(given.rules, settings.peek().softDropEvery) };
  const needsTicket =
    tableOf(setup) !== null && MODES[setup.mode].seed === "random" && firstRung(setup) === null;
  const ticket = needsTicket ? claimTicket(id) : undefined;
  return createPlayedGame(setup, seedFor(setup, now, ticket?.seed ?? randomSeed()), id, now);
}

/** A game from the history: paused where it was left, or at its results. */
export function restoredGame({ summary, replay, ghost }: LoadedGame): PlayedGame {
  const setup = { ...setupOf(replay, summary.seedWasChosen), ghost };
  const game = createPlayedGame(setup, replay.seed, summary.id, summary.startedAt);
  const { view } = game;
  seekView(view, replay, startPlayback(replay), replay.ticks);
  pause(view);
  while (view.ending.peek() !== null && !isAtRest(view)) stepView(view);
  present(view);
  return game;
}

export function replayOfGame({ view: { setup, runner } }: PlayedGame): Replay {
  return replayOf(setup, runner.recorder, confirmedState(runner));
}

export function summaryOf({ view: { setup, runner }, id, startedAt }: PlayedGame): Summary {
  const fields = summaryFields(setup, runner.recorder.seed, confirmedState(runner));
  return { id, startedAt, savedAt: Date.now(), ...fields, hasReplay: true, isUnranked: false };
}
