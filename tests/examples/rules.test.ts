import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { crearPartida, crearTablero, jugar, pulsar, rebosa } from "../../examples/columnas.ts";
import { createRandom, drawBelow } from "../../src/engine/random.ts";
import { playMove, readPosition } from "../../src/library/position.ts";
import { rowsOf } from "./rows.ts";

test("random moves give the engine's boards, chains, points and top-outs", () => {
  const random = createRandom(17);
  const seen = { moves: 0, longChains: 0, topOuts: 0, savedAboveRim: 0 };
  for (let game = 0; seen.moves < 2000; game++) {
    // Fewer colours make more chains.
    const colours = 3 + (game % 4);
    const level = game % 5;
    let position = readPosition(`size: 10x14\nlevel: ${level}\n..........`);
    let board = crearTablero(10);
    for (let turn = 0; turn < 150 && !position.over; turn++) {
      const piece = [0, 1, 2].map(() => "ROYGBP"[drawBelow(random, colours)]).join("");
      const x = drawBelow(random, 10);
      const aboveRim = board[x].length + 3 > 14;
      const engine = playMove(position, `${piece}@${x + 1}`);
      const { tablero, cadena, puntos } = jugar(board, piece, x, level);
      position = engine.position;
      board = tablero;
      expect([rowsOf(board), cadena, puntos, rebosa(board, 14)]).toEqual([
        position.board,
        engine.chain,
        engine.points,
        position.over,
      ]);
      seen.moves++;
      if (cadena.length >= 3) seen.longChains++;
      if (position.over) seen.topOuts++;
      else if (aboveRim) seen.savedAboveRim++;
    }
  }
  for (const [name, count] of Object.entries(seen)) expect(count, name).toBeGreaterThan(5);
});

function play(rows: string[], piece: string, keys: string[], start = {}) {
  const game = { ...crearPartida(), tablero: crearTablero(10, rows), pieza: piece, ...start };
  for (const key of keys) pulsar(game, key);
  return game;
}

const stackOf = (height: number, x: number) =>
  Array.from({ length: height }, (_, y) => ".".repeat(x) + "OP"[y % 2]);

test("keys cycle, move and drop a piece, whose whole chain scores at the level where it landed", () => {
  const game = play(["Y", "RR.GG"], "RBG", ["up", "left", "left", "left", "space"], { eliminadas: 34 });
  expect(rowsOf(game.tablero)).toEqual(["Y.B......."]);
  expect(game).toMatchObject({ puntos: 90, eliminadas: 40, ultimaCadena: 2, x: 5, y: 11 });
});

test("a piece stops at the walls, and at a stack above its lower edge", () => {
  expect(play([], "RGB", Array(9).fill("left")).x).toBe(0);
  expect(play([], "RGB", Array(9).fill("right")).x).toBe(9);
  expect(play(stackOf(11, 4), "RGB", ["left"]).x).toBe(4);
  expect(play(stackOf(12, 4), "RGB", ["left"]).x).toBe(5);
});

test("a piece enters on top of a high stack, and no key acts after a top-out", () => {
  const game = play(stackOf(10, 5), "RGB", ["down", "down"], { siguiente: "YGB" });
  expect(game).toMatchObject({ pieza: "YGB", y: 13 });
  pulsar(game, "space");
  expect(rebosa(game.tablero, 14)).toBe(true);
  const ended = structuredClone(game);
  for (const key of ["left", "up", "down", "space"]) pulsar(game, key);
  expect(game).toEqual(ended);
});

test("without a terminal, the game says so and draws nothing", () => {
  const run = spawnSync(process.execPath, ["--import", "tsx", "examples/columnas.ts"], { encoding: "utf8" });
  expect(run).toMatchObject({
    status: 1,
    stdout: "",
    stderr: expect.stringContaining("necesita una terminal"),
  });
});
