import { expect, test } from "vitest";
import { startGame } from "../../src/library/index.ts";
import { columnsOf, referenceMove } from "../engine/reference.ts";

/** The inputs for the move that leaves the fewest and lowest jewels. */
function greedyInputs({ board, piece }, width) {
  const [jewels, entry] = piece.split("@");
  let best = { cost: Number.POSITIVE_INFINITY };
  for (let cycles = 0; cycles < 3; cycles++) {
    for (let column = 1; column <= width; column++) {
      const move = `${jewels.slice(cycles)}${jewels.slice(0, cycles)}@${column}`;
      const { columns } = referenceMove(columnsOf(board, width), move, 0);
      const cost = columns.reduce((sum, { length }) => sum + length ** 2, 0);
      if (cost < best.cost) best = { cost, cycles, by: column - entry };
    }
  }
  const slides = Array(Math.abs(best.by)).fill(best.by < 0 ? "left" : "right");
  return [...Array(best.cycles).fill("cycleUp"), ...slides];
}

/** Steers each piece as it enters. Of every three, one is then left to fall, one soft dropped and one hard dropped. */
function play(mode, width, pieces) {
  const game = startGame({ mode, seed: 7 });
  const events = [];
  let ticks = 0;
  const tick = (inputs) => {
    ticks++;
    events.push(...game.tick(inputs));
  };
  const untilPiece = () => {
    while (game.phase === "ready" || game.phase === "clearing") tick();
  };
  untilPiece();
  for (let count = 0; count < pieces && game.phase !== "over"; count++) {
    tick(greedyInputs(game, width));
    while (game.phase === "falling") tick([[], ["softDrop"], ["hardDrop"]][count % 3]);
    untilPiece();
  }
  return { game, events, ticks };
}

// A seed and its inputs must give the same game in every release, to the tick and to the point.
test.each([
  ["classic", 10, { ticks: 15781, score: 28633, jewels: 367, level: 10, magic: 0 }],
  ["original", 10, { ticks: 81923, score: 5064, jewels: 367, level: 0, magic: 0 }],
  ["arcade", 6, { ticks: 15883, score: 29076, jewels: 360, level: 10, magic: 2 }],
])("130 pieces of %s play out as they always have", (mode, width, pinned) => {
  const { game, events, ticks } = play(mode, width, 130);
  const ofKind = (kind) => events.filter((event) => event.kind === kind);
  const magic = ofKind("lock").filter(({ move }) => move.startsWith("***")).length;
  expect({ ticks, score: game.score, jewels: game.jewels, level: game.level, magic }).toEqual(pinned);

  expect(ofKind("step").reduce((sum, { jewels }) => sum + jewels, 0)).toBe(game.jewels);
  expect(ofKind("level").map(({ level }) => level)).toEqual(
    Array.from({ length: game.level }, (_, index) => index + 1),
  );
  expect(ofKind("step")[0]).toEqual({ kind: "step", step: 1, jewels: 3, points: 30 });
});
