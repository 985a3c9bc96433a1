// One seat's inputs come late and in bursts, as they do over a network. Nothing that is confirmed may differ.

import fc from "fast-check";
import { expect, test } from "vitest";
import { hashState } from "../../src/engine/hash.ts";
import { createRandom, drawBelow } from "../../src/engine/random.ts";
import { gameAt, hasEnded } from "../../src/engine/state.ts";
import { wellRules } from "../../src/modes/base-rules.ts";
import { modeSetup } from "../../src/modes/setup.ts";
import { needsConfirming } from "../../src/runner/events.ts";
import {
  confirmedState,
  createRunner,
  currentTick,
  MAX_PREDICTION,
  stepRunner,
} from "../../src/runner/runner.ts";
import { remoteSource } from "../../src/runner/source.ts";
import { withRules } from "../engine/games.ts";

const INPUTS = ["left", "right", "cycleUp", "cycleDown", "softDrop", "hardDrop", "attack"];
const MAX_TICKS = 2500;

/** With three colours in a small well, chains, attacks and top-outs all come within seconds. */
function quick(mode, choices = {}) {
  const timings = { countdown: 5, lock: 10, burst: 3, collapse: 3, entry: 3 };
  return withRules(modeSetup(mode, choices), { ...wellRules({ width: 4, height: 8 }), colours: 3, timings });
}

const GAMES = [
  ["a match", quick("versus-local")],
  ["a party", quick("party", { players: 3 })],
  ["Doubles", quick("doubles")],
];

function scriptOf(seed) {
  const random = createRandom(seed);
  return Array.from({ length: MAX_TICKS }, () => INPUTS.filter(() => drawBelow(random, 16) === 0));
}

const scripted = (script) => ({ read: ({ tick }) => script[tick], isReady: (tick) => tick < script.length });

/** Steps until the game or the script has ended. `beforeStep` is given the number of the step. */
function play(setup, seed, sources, beforeStep) {
  const runner = createRunner(setup, seed, (_, index) => sources[index]);
  const steps = [];
  while (!hasEnded(confirmedState(runner)) && runner.recorder.ticks < MAX_TICKS) {
    beforeStep?.(steps.length);
    steps.push(stepRunner(runner));
  }
  return {
    predicted: steps.flatMap(({ predicted }) => predicted),
    confirmed: steps.flatMap(({ confirmed }) => confirmed),
    recording: runner.recorder,
    hash: hashState(confirmedState(runner)),
  };
}

/** Sends the script in bursts of these lengths, each after its own delay, so some overtake others. */
function burstsOf(script, bursts) {
  const arrivals = [];
  for (let first = 0; first < script.length; ) {
    const [length, delay] = bursts[arrivals.length % bursts.length];
    arrivals.push({ at: first + length + delay, first, ticks: script.slice(first, first + length) });
    first += length;
  }
  return arrivals;
}

const anyBursts = fc.array(fc.tuple(fc.integer({ min: 1, max: 40 }), fc.integer({ min: 0, max: 150 })), {
  minLength: 1,
  maxLength: 12,
});

/** These happen once at most for a piece of a round, so a second of the same is a sound played twice. */
function soundsOf(events) {
  let round = 0;
  return events.flatMap(({ well, kind, pieces, step }) => {
    if (kind === "round" && well === 0) round++;
    return ["enter", "hardDrop", "lock", "step", "chainEnd"].includes(kind)
      ? [[round, well, kind, pieces, step].join()]
      : [];
  });
}

test.each(GAMES)("%s with late inputs confirms what straight play does", (_, setup) => {
  let wrongGuesses = 0;
  let finished = 0;
  fc.assert(
    fc.property(fc.nat(), anyBursts, (seed, bursts) => {
      const scripts = setup.seats.map((_, index) => scriptOf(seed + 1 + index));
      const sources = scripts.map(scripted);
      const straight = play(setup, seed, sources);
      const remote = remoteSource();
      const arrivals = burstsOf(scripts[1], bursts);
      const late = play(setup, seed, sources.with(1, remote), (step) => {
        for (const { at, first, ticks } of arrivals) if (at === step) remote.receive(first, ticks);
      });

      expect(straight.predicted).toEqual(straight.confirmed);
      expect(late.confirmed).toEqual(straight.confirmed);
      expect([late.recording, late.hash]).toEqual([straight.recording, straight.hash]);
      expect(late.predicted.filter(needsConfirming)).toEqual(straight.confirmed.filter(needsConfirming));

      const [heard, due] = [soundsOf(late.predicted), soundsOf(straight.confirmed)];
      expect(heard).toEqual([...new Set(heard)]);
      expect(due.filter((sound) => !heard.includes(sound))).toEqual([]);

      wrongGuesses += heard.filter((sound) => !due.includes(sound)).length;
      finished += Number(straight.confirmed.at(-1)?.kind === "finish");
    }),
    { seed: 12, numRuns: 25 },
  );
  // Otherwise the property would hold with no rollback, or no result, to test it.
  expect(Math.min(wrongGuesses, finished)).toBeGreaterThan(10);
});

test("a top-out that was only predicted gives no result", () => {
  const setup = withRules(quick("versus-local"), { board: ["..R.", "..Y.", "..R.", "..Y.", "..R.", "..Y."] });
  const dodge = Array.from({ length: 110 }, (_, tick) => (tick === 6 ? ["left"] : []));
  const remote = remoteSource();
  const runner = createRunner(setup, 3, ({ well }) => (well === 0 ? scripted(dodge) : remote));
  const heard = dodge.flatMap(() => stepRunner(runner).predicted);
  expect(gameAt(runner.state, 1).phase).toEqual({ kind: "over", ending: "toppedOut" });

  remote.receive(0, dodge);
  const { predicted, confirmed } = stepRunner(runner);
  expect([...heard, ...predicted, ...confirmed].filter(needsConfirming)).toEqual([]);
  expect([gameAt(runner.state, 1).phase.kind, runner.recorder.ticks]).toEqual(["falling", 110]);
});

test("with no word from a seat, the runner waits at its limit of prediction", () => {
  const runner = createRunner(modeSetup("classic"), 1, remoteSource);
  for (let step = 0; step < 2 * MAX_PREDICTION; step++) stepRunner(runner);
  expect([currentTick(runner), runner.recorder.ticks]).toEqual([MAX_PREDICTION, 0]);
});
