import fc from "fast-check";
import { expect, test } from "vitest";
import { wellOf } from "../../src/engine/board.ts";
import { rowsComing } from "../../src/engine/crush.ts";
import { levelOf } from "../../src/engine/game.ts";
import { copyMatch, createMatch, placesOf } from "../../src/engine/match.ts";
import { MAGIC_PIECE, parsePiece } from "../../src/engine/piece.ts";
import { ROW } from "../../src/engine/rules.ts";
import { fallingMove, shownBoard } from "../../src/engine/view.ts";
import { topOf } from "../../src/engine/well.ts";
import { modeRules } from "../../src/modes/setup.ts";
import { FIRST_VERSUS, floors, hashOfMatch, runMatch as run } from "./games.ts";

// These are the first release's values, which its replays still play by. `attack.test.ts` has the later ones.
const RULES = { ...modeRules("versus-local"), versus: FIRST_VERSUS };
const STILL = { ...RULES, speeds: [0] };

/** Its first pieces have just entered, and nothing falls unless it is dropped. */
function started({ meters = [0, 0], handicap = [0, 0], rules = STILL } = {}) {
  const match = createMatch({ ...rules, versus: { ...rules.versus, handicap } }, 7);
  run(match, 90);
  for (const seat of [0, 1]) match.sides[seat].meter = meters[seat];
  return match;
}

function setUp({ game }, board, piece) {
  Object.assign(game.well, wellOf(game.well, board), { floor: game.well.floor });
  game.phase.piece = parsePiece(piece);
}

const each = (match, read) => match.sides.map(read);
const endings = (match) => each(match, ({ game }) => game.phase.ending);
const CHAIN = [".Y....", ".RR.GG"];
const TOWER = [..."ROYROYROYROY"].map((letter) => `...${letter}..`);

test("both get the same pieces in five colours, and no points", () => {
  const match = started();
  for (const side of ["left", "right", "left"]) {
    const [first, second] = each(match, ({ game }) => fallingMove(game));
    expect([first, second]).toEqual([expect.stringMatching(/^[ROYGB]{3}@4$/), first]);
    run(match, 1, [side, "hardDrop"], ["hardDrop"]);
    run(match, 70);
  }
  expect(each(match, ({ game }) => game.score)).toEqual([0, 0]);
});

test("the level is 1, and one higher every 30 seconds", () => {
  const match = started();
  const levels = [1799, 1].map((ticks) => run(match, ticks) && levelOf(match.sides[0].game));
  expect(levels).toEqual([1, 2]);
});

test.each([
  [0, 9],
  [55, 60],
])("a chain of 3 and 3 takes a meter from %i to %i", (before, after) => {
  const match = started({ meters: [before, 0] });
  setUp(match.sides[0], CHAIN, "BGR");
  run(match, 40, ["hardDrop"]);
  expect(match.sides[0].meter).toBe(after);
});

test("an attack spends ten a row, and its rows rise 45 ticks later", () => {
  const match = started({ meters: [39, 0] });
  run(match, 1, ["attack"]);
  run(match, 44);
  expect([match.sides[0].meter, floors(match)]).toEqual([9, [0, 0]]);
  run(match, 1);
  expect(shownBoard(match.sides[1].game)).toEqual(["======", "======", "======"]);
});

test("each row first cancels one that is coming, then removes one, and only then goes over", () => {
  const match = started({ meters: [20, 60], handicap: [0, 3] });
  run(match, 1, ["attack"]);
  run(match, 1, [], ["attack"]);
  expect([floors(match), each(match, rowsComing)]).toEqual([
    [0, 0],
    [1, 0],
  ]);
});

test.each([
  [
    [30, 30],
    [2, 2],
  ],
  [
    [40, 10],
    [0, 3],
  ],
  [
    [10, 40],
    [3, 0],
  ],
])("attacks of %j on one tick cancel each other first", (meters, after) => {
  const match = started({ meters, handicap: [2, 2] });
  run(match, 1, ["attack"], ["attack"]);
  run(match, 50);
  expect(floors(match)).toEqual(after);
});

test("rows that are due in mid-chain wait for its end", () => {
  const match = started({ meters: [0, 20] });
  setUp(match.sides[0], CHAIN, "BGR");
  run(match, 30, [], ["attack"]);
  run(match, 48, ["hardDrop"]);
  expect([match.sides[0].game.phase.kind, floors(match)[0]]).toEqual(["collapsing", 0]);
  run(match, 1);
  expect(shownBoard(match.sides[0].game)).toEqual([".Y.B..", "======", "======"]);
});

test("rows lift a resting piece, which locks on time; a piece in the air keeps its place", () => {
  const match = started({ meters: [0, 20] });
  const { game } = match.sides[0];
  const aloft = copyMatch(match);
  run(match, 30, [], ["attack"]);
  Object.assign(game.phase, { y: 0, rested: 0 });
  run(match, 29);
  expect([game.phase.y, game.well.floor]).toEqual([0, 2]);
  run(match, 1);
  expect(topOf(game.well)).toBe(5);

  run(aloft, 50, [], ["attack"]);
  expect(aloft.sides[0].game.phase.y / ROW + floors(aloft)[0]).toBe(12);
});

test("a resting piece falls on when the floor is taken from under it", () => {
  const match = started({ meters: [20, 0], handicap: [2, 0], rules: RULES });
  const { game } = match.sides[0];
  Object.assign(game.phase, { y: 0, rested: 29 });
  run(match, 1, ["attack"]);
  expect(game.phase).toMatchObject({ kind: "falling", rested: 0, y: 2 * ROW - ROW / 40 });
});

test("magic does nothing on a crush row, or on the floor", () => {
  const match = started({ handicap: [2, 0] });
  for (const side of match.sides) setUp(side, ["R....."], "***");
  run(match, 1, ["hardDrop"], ["hardDrop"]);
  expect(each(match, ({ game, meter }) => [shownBoard(game).join("/"), game.score, meter])).toEqual([
    ["R...../======/======", 0, 0],
    ["R.....", 0, 0],
  ]);
});

test("75 jewels earn that player a magic piece", () => {
  const match = started();
  match.sides[0].game.jewels = 75;
  for (const side of match.sides) setUp(side, [], "RGB");
  run(match, 13, ["hardDrop"], ["hardDrop"]);
  expect(each(match, ({ game }) => game.queue.next === MAGIC_PIECE)).toEqual([true, false]);
});

test("after two minutes the floors rise every ten seconds, for good", () => {
  const match = started();
  run(match, 7199);
  expect(floors(match)).toEqual([0, 0]);
  run(match, 590);
  match.sides[0].meter = 20;
  run(match, 11, ["attack"]);
  expect([floors(match), each(match, rowsComing)]).toEqual([
    [2, 2],
    [0, 2],
  ]);
});

test("rows that push a stack above the rim lose the round at once", () => {
  const match = started({ meters: [0, 20] });
  setUp(match.sides[0], TOWER, "BGB");
  run(match, 46, [], ["attack"]);
  expect(endings(match)).toEqual(["toppedOut", "won"]);
});

test("if both top out on one tick the round does not count, and the next starts afresh", () => {
  const match = started({ meters: [30, 5] });
  const { queue } = match.sides[0].game;
  for (const side of match.sides) setUp(side, TOWER, "BGB");
  run(match, 1, ["hardDrop"], ["hardDrop"]);
  expect(endings(match)).toEqual(["toppedOut", "toppedOut"]);
  run(match, 150);
  expect(each(match, ({ game, meter, wins }) => [shownBoard(game), meter, wins])).toEqual([
    [[], 0, 0],
    [[], 0, 0],
  ]);
  expect(match.sides[0].game.queue.random).not.toEqual(queue.random);
});

test("two rounds win the match, and then nothing moves", () => {
  const match = started();
  run(match, 1000, ["hardDrop"]);
  expect([placesOf(match), each(match, ({ wins }) => wins)]).toEqual([
    [2, 1],
    [0, 2],
  ]);
  const hash = hashOfMatch(match);
  run(match, 500, ["attack"], ["hardDrop"]);
  expect(hashOfMatch(match)).toBe(hash);
});

const anyInputs = fc.array(fc.constantFrom("left", "right", "cycleUp", "softDrop", "hardDrop", "attack"), {
  maxLength: 3,
});
const anyStretch = fc.array(fc.tuple(anyInputs, anyInputs, fc.nat(25)), {
  minLength: 20,
  maxLength: 120,
  size: "max",
});

test("going back and playing the same inputs again gives the same hash", () => {
  const play = (match, stretch) =>
    stretch.map(([first, second, wait]) => {
      run(match, 1, first, second);
      run(match, wait);
      return hashOfMatch(match);
    });
  fc.assert(
    fc.property(fc.nat(), anyStretch, anyStretch, anyStretch, (seed, start, guess, truth) => {
      // Few colours make for chains and attacks.
      const [straight, rolled] = [0, 1].map(() => createMatch({ ...RULES, colours: 3 }, seed));
      for (const match of [straight, rolled]) play(match, start);
      const saved = copyMatch(rolled);
      play(rolled, guess);
      const restored = copyMatch(saved);
      expect(play(restored, truth)).toEqual(play(straight, truth));
      expect(restored).toEqual(straight);
    }),
    { seed: 6, numRuns: 40 },
  );
});

test("the hash tells apart matches that differ in one thing", () => {
  const changes = [
    () => undefined,
    (side) => side.meter++,
    (side) => side.sent++,
    (side) => Object.assign(side, { place: 2 }),
    (side) => side.game.phase.column++,
    (side) => side.game.well.floor++,
    (side) => side.coming.push({ rows: 1, dueAt: 9, isFixed: false }),
    (side) => setUp(side, ["R....."], "RRR"),
    (side) => setUp(side, ["G....."], "RRR"),
  ];
  const hashes = changes.map((change) => {
    const match = started();
    change(match.sides[1]);
    return hashOfMatch(match);
  });
  expect(new Set(hashes).size).toBe(changes.length);
});
