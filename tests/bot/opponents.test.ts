import { expect, test } from "vitest";
import { opponentEntrant } from "../../src/arena/entrant.ts";
import { playSeries } from "../../src/arena/series.ts";
import { urgeToAttack } from "../../src/bot/attack-timing.ts";
import { bestMove } from "../../src/bot/choose.ts";
import { observe } from "../../src/bot/observation.ts";
import { contestOf, OPPONENTS } from "../../src/bot/opponents.ts";
import { standingOf } from "../../src/bot/standing.ts";
import { createSteering, steer } from "../../src/bot/steering.ts";
import { wellOf } from "../../src/engine/board.ts";
import { createMatch, tickMatch } from "../../src/engine/match.ts";
import { makeMove, parsePiece } from "../../src/engine/piece.ts";
import { copyWell } from "../../src/engine/well.ts";
import { playArena, playMove } from "../../src/library/index.ts";
import { VERSUS } from "../../src/modes/base-rules.ts";
import { modeRules } from "../../src/modes/setup.ts";

const [CHISPA, DUENDE] = [OPPONENTS[2], OPPONENTS[6]];

/** One stack of this height, with no triple in it. */
const tower = (height, column = 0) =>
  Array.from({ length: height }, (_, row) => "OY"[row % 2].padStart(column + 1, ".").padEnd(6, "."));

/** A match whose first pieces have just entered. The opponent has the first well. */
function matchWith({ boards = [[], []], charges = [0, 0], pieces = [] }) {
  const versus = { ...VERSUS, startMeter: charges.map((count) => count * VERSUS.rowCost) };
  const match = createMatch({ ...modeRules("versus-cpu"), versus, pieces: pieces.map(parsePiece) }, 1);
  for (const [index, { game }] of match.sides.entries())
    copyWell(wellOf(game.rules, boards[index]), game.well);
  while (match.sides[0].game.phase.kind !== "falling") tickMatch(match, [[], []]);
  return match;
}

test.each([
  ["saves two rows while the rival is safe", 4, [2, 0], "none"],
  ["goes for the kill with them", 12, [2, 0], "now"],
  ["keeps them if the rival could block", 12, [2, 3], "none"],
  ["spends a full meter on a rival with an empty one", 2, [8, 0], "now"],
  ["keeps it while the rival has a full one too", 2, [8, 8], "none"],
])("an opponent %s", (_, rivalHeight, charges, urge) => {
  expect(urgeToAttack(matchWith({ boards: [[], tower(rivalHeight)], charges }), 0, DUENDE)).toBe(urge);
});

test.each([
  ["harasses a tall rival with eight rows, though it could block", 13, "now"],
  ["goes on saving those against a low one", 2, "none"],
])("Lucero %s", (_, rivalHeight, urge) => {
  const match = matchWith({ boards: [[], tower(rivalHeight)], charges: [5, 8] });
  expect(urgeToAttack(match, 0, OPPONENTS[5])).toBe(urge);
});

test("an opponent lets rows arrive before it strikes back, since a row then blocks two", () => {
  const match = matchWith({ charges: [8, 3] });
  tickMatch(match, [[], ["attack"]]);
  expect(urgeToAttack(match, 0, DUENDE)).toBe("soon");
  for (let tick = 0; tick < VERSUS.flight; tick++) tickMatch(match, [[], []]);
  expect(urgeToAttack(match, 0, DUENDE)).toBe("now");
});

test("Chispa spends each charge as it comes", () => {
  expect(urgeToAttack(matchWith({ charges: [1, 0] }), 0, CHISPA)).toBe("now");
});

test("an opponent blocks rows that would end the round, at the last moment", () => {
  const match = matchWith({ boards: [tower(11), []], charges: [2, 3] });
  tickMatch(match, [[], ["attack"]]);
  expect(urgeToAttack(match, 0, DUENDE)).toBe("soon");
  for (let tick = 0; tick < VERSUS.flight + VERSUS.warning - 10; tick++) tickMatch(match, [[], []]);
  expect([urgeToAttack(match, 0, DUENDE), match.sides[0].game.well.floor]).toEqual(["now", 0]);
});

test("an opponent answers an attack with a chain that it would otherwise build on", () => {
  const board = ["..Y...", ".BO...", ".OBB..", ".GYRB.", "YBBRG.", "GYGGR.", "RYRBR."];
  function stepsAfter(rivalCharges) {
    const match = matchWith({ boards: [board, []], charges: [0, rivalCharges], pieces: ["RBR", "GGG"] });
    tickMatch(match, [[], ["attack"]]);
    const style = { ...DUENDE.judgement, contest: contestOf(match, 0, DUENDE) };
    const move = makeMove(bestMove(observe(match.sides[0].game), style));
    return playMove({ width: 6, height: 13, level: 0, board }, move).chain.length;
  }
  expect(stepsAfter(0)).toBe(0);
  expect(stepsAfter(6)).toBe(5);
});

test("a running chain is seen as it will end", () => {
  // BGR@3 sets off a chain of two.
  const match = matchWith({ boards: [[], ["Y.....", "RR.GG."]], pieces: ["BGR"] });
  tickMatch(match, [[], ["left", "hardDrop"]]);
  const foreseen = standingOf(match, 1);
  expect(match.sides[1].meter).toBeLessThan(foreseen.meter);
  while (match.sides[1].game.phase.kind !== "falling") tickMatch(match, [[], []]);
  expect(foreseen).toEqual({ top: 1, meter: match.sides[1].meter, removable: 0, coming: 0 });
});

test("slow hands hurry when the piece would lock before they had thought", () => {
  const match = matchWith({ boards: [tower(12, 3), []], pieces: ["RGB"] });
  const { game } = match.sides[0];
  const move = { piece: parsePiece("RGB"), column: 2 };
  const steering = { ...createSteering(game, CHISPA.pace), ranking: [move] };
  let lock;
  while (!lock) lock = tickMatch(match, [steer(steering, game), []])[0].find(({ kind }) => kind === "lock");
  expect(lock.move).toEqual(move);
});

test("Duende beats Lucero, with the same hands", async () => {
  expect([DUENDE.pace, DUENDE.reaction]).toEqual([OPPONENTS[5].pace, OPPONENTS[5].reaction]);
  const { wins } = await playArena("duende", "lucero", { rounds: 4 });
  expect(wins[0]).toBeGreaterThan(wins[1]);
});

test("two that are alike do not mirror each other", async () => {
  const granada = opponentEntrant(OPPONENTS[3]);
  expect(await playSeries([granada, granada], { rounds: 2, seed: 1 })).toMatchObject({ draws: 0 });
});
