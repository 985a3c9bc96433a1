import { expect, test } from "vitest";
import { createBot, playArena, playMove } from "../../src/library/index.ts";

const firstMove = ({ moves }) => moves[0];
const lastMove = ({ moves }) => moves.at(-1);
const keepsLow = createBot({ skill: 3 });

test("each seed is played from both sides, and each round gives its replay", async () => {
  const seen = [];
  const onRound = ({ number, replay }) => seen.push([number, JSON.parse(replay).seed]);
  const { wins, rounds } = await playArena(keepsLow, firstMove, { rounds: 3, seed: 5, onRound });
  expect(wins).toEqual([3, 0]);
  expect(rounds.map(({ seed, inFirstWell }) => `${seed}:${inFirstWell}`)).toEqual(["5:0", "5:1", "6:0"]);
  expect(seen).toEqual([
    [1, 5],
    [2, 5],
    [3, 6],
  ]);
});

test("the clock stands still while an async bot thinks", async () => {
  const slow = (turn) => new Promise((resolve) => setImmediate(() => resolve(lastMove(turn))));
  const play = (bot) => playArena(bot, "caracol", { rounds: 2 });
  expect(await play(slow)).toEqual(await play(lastMove));
});

test("the hands play the move that was named, and each bot sees the other's well", async () => {
  const [own, others] = [[], []];
  const noting = (turns, choose) => (turn) => {
    turns.push(turn);
    return choose(turn);
  };
  await playArena(noting(own, firstMove), noting(others, lastMove), { rounds: 1 });
  const nothing = { meter: 0, ready: 0, floor: 0, coming: 0, arrived: 0 };
  expect(own[0]).toMatchObject({
    ...nothing,
    type: "turn",
    position: { width: 6, height: 13, board: [] },
    rival: { ...nothing, board: [] },
  });
  expect(own[1].piece).toBe(own[0].next);
  expect(own[1].position.board).toEqual(playMove(own[0].position, own[0].moves[0]).position.board);
  expect(others.map(({ position }) => position.board)).toContainEqual(own[2].rival.board);
});

test("an attack is announced as coming, and then lowers the room that the other bot has", async () => {
  const turns = [];
  const target = (turn) => {
    turns.push(turn);
    return keepsLow(turn);
  };
  await playArena((turn) => ({ move: keepsLow(turn), attack: true }), target, { rounds: 1 });
  const warned = turns.findIndex(({ coming }) => coming > 0);
  const raised = turns.findIndex(({ floor }) => floor > 0);
  expect(warned).toBeGreaterThan(0);
  expect(raised).toBeGreaterThan(warned);
  expect(turns.some(({ arrived }) => arrived > 0)).toBe(true);
  expect(turns[raised].position.height).toBe(13 - turns[raised].floor);
});

test("draws are not counted, and two bots that always draw are stopped", async () => {
  expect(await playArena(firstMove, firstMove)).toMatchObject({ wins: [0, 0], draws: 10, interval: [0, 1] });
});

test("a round that is the same from both sides counts once in the interval", async () => {
  const { wins, interval } = await playArena(keepsLow, firstMove, { rounds: 8 });
  expect(wins).toEqual([8, 0]);
  // Wilson's lower bound for four wins of four.
  expect(interval).toEqual([expect.closeTo(0.51, 2), 1]);
});

test("the interval after a forfeit is that of the rounds played before it", async () => {
  let rounds = 0;
  function quitsInRound3(turn) {
    if (turn.ticks === 0 && ++rounds === 3) throw new Error("oops");
    return keepsLow(turn);
  }
  const { wins, interval } = await playArena(quitsInRound3, firstMove, { rounds: 50 });
  expect(wins).toEqual([2, 48]);
  // Wilson's lower bound for one win of one, since the round is the same from both sides.
  expect(interval).toEqual([expect.closeTo(0.21, 2), 1]);
});

test.each([
  [() => Promise.reject(new Error("oops")), "threw Error: oops"],
  [() => new Promise(() => {}), "gave no answer in 0.01 s"],
  [() => undefined, 'gave an answer with no "move"'],
  [({ moves }) => ({ move: moves[0], attack: "yes" }), 'gave an "attack" that is neither true nor false'],
])("a function forfeits: %#", async (bot, cause) => {
  expect(await playArena("caracol", bot, { rounds: 2, timeout: 0.01 })).toMatchObject({
    wins: [2, 0],
    forfeit: { bot: 1, round: 1, message: expect.stringContaining(`bot 2 forfeits in round 1: it ${cause}`) },
  });
});

test.each([{ rounds: 0 }, { seed: -1 }, { pace: "fast" }, { timeout: 0 }])(
  "%j is refused",
  async (options) => {
    await expect(playArena("caracol", "chispa", options)).rejects.toThrow(RangeError);
  },
);
