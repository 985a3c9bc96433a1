import fc from "fast-check";
import { expect, test } from "vitest";
import { rankMoves } from "../../src/bot/choose.ts";
import { createFeatures, describeWell, FEATURE_COUNT } from "../../src/bot/features.ts";
import { HIDDEN_UNITS, TRAINED_NETWORK } from "../../src/bot/network.ts";
import { createProbe, probePotential } from "../../src/bot/potential.ts";
import { drawFutures } from "../../src/bot/rollouts.ts";
import { traceMove } from "../../src/bot/trace.ts";
import { createTriggers, probeTriggers } from "../../src/bot/triggers.ts";
import { playUntimed, seededPieces } from "../../src/bot/untimed-game.ts";
import { makeBoard, wellOf } from "../../src/engine/board.ts";
import { jewelOf } from "../../src/engine/piece.ts";
import { createRandom } from "../../src/engine/random.ts";
import { reachableMoves } from "../../src/engine/reach.ts";
import { modeRules } from "../../src/modes/setup.ts";
import { observationIn, texts } from "./observations.ts";

const CHAIN = { aim: "chain", skill: 5 };

function wellIn(rows) {
  const observation = observationIn(`pieces: RGB\n${rows}`);
  return wellOf(observation, observation.board);
}

function triggersIn(well) {
  const triggers = createTriggers(well);
  probeTriggers(well, triggers);
  return triggers;
}

test.each([
  [0, "RR....", []],
  [1, "RR....\nGB....", ["GB...."]],
  [2, "RR....\nYO....\nGB....", ["YO....", "GB...."]],
])("the probe sees a trigger %i cells over a stack", (gap, rows, remains) => {
  const well = wellIn(rows);
  const before = makeBoard(well);
  const triggers = triggersIn(well);
  expect(triggers).toMatchObject({ steps: 1, jewels: 3, column: 2, gap, count: 1 });
  expect(makeBoard(triggers.remains).filter((row) => row !== "......")).toEqual(remains);
  expect(makeBoard(well)).toEqual(before);
});

test("a higher trigger sets off a chain that no jewel on top of a stack would", () => {
  const well = wellIn("G.....\nRR....\nGB....\nGY....");
  const probe = createProbe(well);
  probePotential(well, probe);
  expect(probe.steps).toBe(0);
  expect(triggersIn(well)).toMatchObject({ steps: 2, jewels: 6, column: 2, gap: 2 });
});

test("a well's features do not depend on the well before it", () => {
  const [busy, plain] = [wellIn("G.....\nRR....\nGB....\nGY...."), wellIn("RG....")];
  const [used, fresh] = [createFeatures(busy), createFeatures(busy)];
  describeWell(busy, used);
  describeWell(plain, used);
  describeWell(plain, fresh);
  expect(used.values).toEqual(fresh.values);
});

test("the trained network has a row for each feature", () => {
  expect(TRAINED_NETWORK).toHaveLength((FEATURE_COUNT + 2) * HIDDEN_UNITS);
});

test("a round of futures has every colour in every place", () => {
  const futures = drawFutures(createRandom(1), 2, 6);
  for (const place of [0, 1, 2])
    expect(futures.map(([, piece]) => jewelOf(piece, place)).sort()).toEqual([1, 2, 3, 4, 5, 6]);
});

test("near the rim the network ranks every move once, always alike, and never loses at once while it need not", () => {
  const stack = fc.string({ unit: fc.constantFrom(..."ROYGBP"), minLength: 10, maxLength: 13 });
  const stacks = fc.array(stack, { minLength: 6, maxLength: 6 });
  fc.assert(
    fc.property(stacks, fc.constantFrom("RGB", "RRG YOP", "*** BBB", "GYP ***"), (columns, pieces) => {
      const rows = Array.from({ length: 13 }, (_, row) =>
        columns.map((one) => one[12 - row] ?? ".").join(""),
      );
      const observation = observationIn([`pieces: ${pieces}`, ...rows].join("\n"));
      const moves = rankMoves(observation, CHAIN);
      const well = wellOf(observation, observation.board);
      const survives = (move) => traceMove(observation, move).highest <= observation.height;
      expect(texts(moves).sort()).toEqual(
        texts(reachableMoves(well, observation.piece, observation.entryRow)).sort(),
      );
      expect(survives(moves[0])).toBe(moves.some(survives));
      expect(rankMoves(observation, CHAIN)).toEqual(moves);
    }),
    { seed: 2, numRuns: 12 },
  );
});

function play(style, size, pieces, onMove = () => {}) {
  const rules = { ...modeRules("practice", size), pieces: seededPieces(1, pieces, 6) };
  return [
    ...playUntimed(rules, (observation) => {
      const moves = rankMoves(observation, style);
      onMove(observation, moves);
      return moves[0];
    }),
  ];
}

test("it builds a long chain in its first 35 pieces", () => {
  const turns = play(CHAIN, { width: 6, height: 13 }, 35);
  expect(Math.max(...turns.map(({ steps }) => steps))).toBeGreaterThanOrEqual(9);
}, 60_000);

test.each([
  [4, 6, 13],
  [3, 5, 9],
])(
  "with a goal of %i on %i×%i, it sets the chain off as soon as it can",
  (goal, width, height) => {
    const turns = play({ ...CHAIN, goal }, { width, height }, 14, (observation, moves) => {
      const meets = (move) => traceMove(observation, move).cleared.some(({ step }) => step >= goal);
      expect(meets(moves[0])).toBe(moves.some(meets));
    });
    expect(turns.some(({ steps }) => steps >= goal)).toBe(true);
  },
  60_000,
);
