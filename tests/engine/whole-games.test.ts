import fc from "fast-check";
import { assert, expect, test } from "vitest";
import { makeBoard } from "../../src/engine/board.ts";
import { copyGame, createGame, levelOf } from "../../src/engine/game.ts";
import { makeMove } from "../../src/engine/piece.ts";
import { ROW } from "../../src/engine/rules.ts";
import { tick } from "../../src/engine/tick.ts";
import { modeRules, modeSetup } from "../../src/modes/setup.ts";
import { columnsOf, referenceMove, rowsOf, triplesIn } from "./reference.ts";

const between = (min, max) => fc.integer({ min, max });

const anyRules = fc.oneof(
  fc.constantFrom(
    modeRules("classic"),
    modeRules("classic", { level: 19 }),
    modeRules("original"),
    modeRules("arcade", { level: 10 }),
  ),
  // Few colours and much magic make for long chains.
  fc
    .record({
      width: between(3, 12),
      height: between(3, 16),
      colours: between(3, 6),
      jewelsPerMagic: between(5, 40),
    })
    .map((changes) => ({ ...modeRules("arcade", { level: 5 }), ...changes, entryRow: changes.height - 1 })),
);

const SIDEWAYS = ["left", "right"];
const anyInput = fc.constantFrom(
  ...SIDEWAYS,
  ...SIDEWAYS,
  ...SIDEWAYS,
  "cycleUp",
  "cycleDown",
  "softDrop",
  "hardDrop",
);

/** Each tick's inputs. They are played round and round. */
const anyScript = fc.array(fc.array(anyInput, { maxLength: 3 }), {
  minLength: 1,
  maxLength: 300,
  size: "max",
});

function forAnyGame(check) {
  fc.assert(fc.property(anyRules, fc.nat(), anyScript, check), { seed: 1990, numRuns: 100 });
}

function* play(game, script, fromTick = 0, toTick = 2500) {
  for (let at = fromTick; at < toTick && game.phase.kind !== "over"; at++) {
    yield tick(game, script[at % script.length]);
  }
}

test("no overlap, no hanging jewel and no triple at rest, whatever is pressed", () => {
  forAnyGame((rules, seed, script) => {
    const game = createGame({ rules, goal: null }, seed);
    for (const _ of play(game, script)) {
      const { phase } = game;
      const board = makeBoard(game.well);
      const columns = columnsOf(board, rules.width);
      assert.equal(rowsOf(columns).join(), board.join(), "a jewel hangs in the air");
      if (phase.kind === "falling") {
        assert(Number.isInteger(phase.y), "the piece is between two units");
        assert(phase.y >= columns[phase.column].length * ROW, "the piece overlaps a jewel");
      } else if (phase.kind === "waiting" || phase.kind === "over") {
        assert.isEmpty(triplesIn(columns), "a triple is left at rest");
        assert.equal(board.length > rules.height, phase.kind === "over", "the end is misjudged");
      }
    }
  });
});

test("each piece leaves the well and the points that the reference gives", () => {
  let longestChain = 0;
  forAnyGame((rules, seed, script) => {
    const game = createGame({ rules, goal: null }, seed);
    let expected = { columns: columnsOf([], rules.width), points: 0 };
    let level = rules.startLevel;
    let points = 0;
    for (const events of play(game, script)) {
      for (const event of events) {
        if (event.kind === "lock") expected = referenceMove(expected.columns, makeMove(event.move), level);
        if (event.kind === "lock" || event.kind === "step") points += event.points;
        if (event.kind === "chainEnd") expect(event.points).toBe(points);
        if (event.kind !== "enter" && event.kind !== "over") continue;
        expect([makeBoard(game.well), points]).toEqual([rowsOf(expected.columns), expected.points]);
        level = levelOf(game);
        points = 0;
      }
    }
    longestChain = Math.max(longestChain, game.longestChain);
  });
  expect(longestChain, "the games are too dull to prove anything").toBeGreaterThanOrEqual(4);
});

test("the same seed and inputs give the same game, and so does a copy made on the way", () => {
  forAnyGame((rules, seed, script) => {
    const [straight, other] = [
      createGame({ rules, goal: null }, seed),
      createGame({ rules, goal: null }, seed),
    ];
    const events = [...play(straight, script)];
    const start = [...play(other, script, 0, 200)];
    const copy = copyGame(other);
    expect(JSON.stringify([...start, ...play(copy, script, 200)])).toBe(JSON.stringify(events));
    expect(copy).toEqual(straight);
  });
});

test.each(["classic", "original", "arcade"])("%s ends if it is left alone", (mode) => {
  const game = createGame(modeSetup(mode), 7);
  for (let ticks = 0; ticks < 100_000; ticks++) tick(game, []);
  expect(game.phase).toEqual({ kind: "over", ending: "toppedOut" });
});
