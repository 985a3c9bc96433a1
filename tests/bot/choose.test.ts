import fc from "fast-check";
import { expect, test } from "vitest";
import { bestMove, rankMoves } from "../../src/bot/choose.ts";
import { traceMove } from "../../src/bot/trace.ts";
import { playUntimed, seededPieces } from "../../src/bot/untimed-game.ts";
import { waitingChainIn } from "../../src/bot/waiting.ts";
import { cycleUp, makeMove } from "../../src/engine/piece.ts";
import { fallingMove } from "../../src/engine/view.ts";
import { modeRules, modeSetup } from "../../src/modes/setup.ts";
import { drop, started } from "../engine/games.ts";
import { anyObservation, MAGIC, observationIn, texts } from "./observations.ts";

const BEST = { aim: "survive", skill: 5 };

function play(style, seed, pieces, height = 13) {
  const rules = {
    ...modeRules("practice", { width: 6, height }),
    pieces: seededPieces(seed, pieces, 6),
  };
  return [...playUntimed(rules, (observation) => bestMove(observation, style))];
}

test("a stack above the entry height walls off the columns behind it", () => {
  const moves = rankMoves(observationIn("size: 6x3\npieces: RRR\n.G..Y.\n.B..O.\n.Y..P."), BEST);
  expect(texts(moves).sort()).toEqual(["RRR@3", "RRR@4"]);
});

test("at every skill it chooses the same however the piece is cycled, and never loses at once while it need not", () => {
  fc.assert(
    fc.property(
      anyObservation,
      fc.constantFrom("survive", "chain"),
      fc.integer({ min: 1, max: 4 }),
      (observation, aim, skill) => {
        const moves = rankMoves(observation, { aim, skill });
        const survives = (move) => traceMove(observation, move).highest <= observation.height;
        expect(survives(moves[0])).toBe(moves.some(survives));
        expect(new Set(texts(moves)).size).toBe(moves.length);
        expect(rankMoves({ ...observation, piece: cycleUp(observation.piece) }, { aim, skill })).toEqual(
          moves,
        );
      },
    ),
    { seed: 5, numRuns: 200 },
  );
});

test("it saves itself with a clear above the rim", () => {
  expect(makeMove(bestMove(observationIn("size: 3x3\npieces: RGG\nBGY\nYGB\nOPO"), BEST))).toMatch(
    /RGG@2|GRG@2/,
  );
});

test("the magic piece goes on the colour that clears the most", () => {
  const move = bestMove(observationIn("size: 4x9\npieces: *** ROY\nGRB.\nRYOR\nRPGO"), BEST);
  expect(move.piece).toBe(MAGIC);
  expect([1, 3]).toContain(move.column);
});

test("with a goal of two, it sets off a chain that is there", () => {
  const move = bestMove(observationIn("pieces: BGR YYP\nY.....\nRR.GG."), {
    aim: "chain",
    skill: 5,
    goal: 2,
  });
  expect(makeMove(move)).toBe("BGR@3");
});

test("seeded pieces are those of a real game", () => {
  const game = started(modeSetup("classic"), 7);
  for (const piece of seededPieces(7, 3, 6)) {
    expect(fallingMove(game)).toBe(makeMove({ piece, column: 5 }));
    drop(game);
  }
});

test("its moves do not depend on pieces that it cannot see", () => {
  const style = { aim: "chain", skill: 4 };
  expect(play(style, 3, 30).slice(0, 19)).toEqual(play(style, 3, 20).slice(0, 19));
});

test("each skill outlasts the one below", () => {
  const lasts = (skill) =>
    Array.from({ length: 12 }, (_, seed) => play({ aim: "survive", skill }, seed, 300, 5)).flat().length;
  const pieces = [1, 2, 3, 4, 5].map(lasts);
  expect(pieces).toEqual([...new Set(pieces)].sort((one, other) => one - other));
});

test("a trace numbers each jewel where it stood before any fell", () => {
  const observation = observationIn("pieces: BGR\nY.....\nRR.GG.");
  const { cleared, after } = traceMove(observation, { piece: observation.piece, column: 2 });
  expect(cleared.map(({ column, row, step }) => `${column},${row}:${step}`).sort()).toEqual([
    "0,0:1",
    "1,0:1",
    "2,0:1",
    "2,1:2",
    "3,0:2",
    "4,0:2",
  ]);
  expect(after).toEqual(["Y.B..."]);
});

test("the chain that is waiting is the longest that one jewel would set off", () => {
  const observation = observationIn("pieces: BGR\n.GG...\nGRR.Y.");
  expect(waitingChainIn(observation, observation.board)).toMatchObject({
    steps: 2,
    trigger: { jewel: 1, column: 3 },
  });
});
