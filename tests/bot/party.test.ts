import { expect, test } from "vitest";
import { urgeToAttack } from "../../src/bot/attack-timing.ts";
import { bestMove } from "../../src/bot/choose.ts";
import { observe } from "../../src/bot/observation.ts";
import { contestOf, OPPONENTS } from "../../src/bot/opponents.ts";
import { traceMove } from "../../src/bot/trace.ts";
import { attackerOf, targetOf } from "../../src/engine/attack.ts";
import { wellOf } from "../../src/engine/board.ts";
import { itemAt } from "../../src/engine/lists.ts";
import { createMatch, type Match, tickMatch } from "../../src/engine/match.ts";
import { parsePiece } from "../../src/engine/piece.ts";
import { copyWell } from "../../src/engine/well.ts";
import { NARROW, PARTY } from "../../src/modes/base-rules.ts";

const [GRANADA, GIRALDA, DUENDE] = [OPPONENTS[3], OPPONENTS[4], OPPONENTS[6]];

/** A party of four whose first pieces have just entered. The opponent has the first well. */
function partyWith(
  charges: { own?: number; target?: number; attacker?: number },
  pieces: string[] = [],
): Match {
  const match = createMatch({ ...NARROW, pieces: pieces.map(parsePiece), versus: { ...PARTY, wells: 4 } }, 1);
  while (itemAt(match.sides, 0).game.phase.kind !== "falling") tickMatch(match, []);
  itemAt(match.sides, 0).meter = (charges.own ?? 0) * PARTY.rowCost;
  itemAt(match.sides, targetOf(match, 0)).meter = (charges.target ?? 0) * PARTY.rowCost;
  itemAt(match.sides, attackerOf(match, 0)).meter = (charges.attacker ?? 0) * PARTY.rowCost;
  return match;
}

test.each([
  ["strikes while its attacker has one row ready", { attacker: 1 }, "now"],
  ["keeps its meter while its attacker has two", { attacker: 2 }, "none"],
  ["does not keep it for a target that has two", { target: 2 }, "now"],
])("in a party, Giralda %s", (_, charges, urge) => {
  expect(urgeToAttack(partyWith({ own: 6, ...charges }), 0, GIRALDA)).toBe(urge);
});

test("Granada strikes whatever its attacker has ready", () => {
  expect(urgeToAttack(partyWith({ own: 6, attacker: 8 }), 0, GRANADA)).toBe("now");
});

test("the last two of a party attack as in a duel", () => {
  const match = partyWith({ own: 6, attacker: 2 });
  for (const [well, side] of match.sides.entries())
    if (well !== 0 && well !== attackerOf(match, 0)) side.place = 3;
  expect(urgeToAttack(match, 0, GIRALDA)).toBe("now");
});

test("an opponent that keeps its meter still blocks with it", () => {
  const match = partyWith({ own: 3, attacker: 8 });
  const { coming, game } = itemAt(match.sides, 0);
  coming.push({ rows: 8, dueAt: game.ticks + 5, isFixed: false });
  expect(urgeToAttack(match, 0, GIRALDA)).toBe("now");
});

test("an opponent sets off its chain early for its attacker's full meter, and not for its target's", () => {
  const board = ["..Y...", ".BO...", ".OBB..", ".GYRB.", "YBBRG.", "GYGGR.", "RYRBR."];
  function stepsOfBestMove(charges: { target?: number; attacker?: number }): number {
    const match = partyWith(charges, ["RBR", "GGG"]);
    const { game } = itemAt(match.sides, 0);
    copyWell(wellOf(game.rules, board), game.well);
    const observation = observe(game);
    if (observation === null) throw new Error("no piece is falling");
    const move = bestMove(observation, { ...DUENDE.judgement, contest: contestOf(match, 0, DUENDE) });
    return traceMove(observation, move).steps;
  }
  expect(stepsOfBestMove({ target: 8 })).toBe(0);
  expect(stepsOfBestMove({ attacker: 8 })).toBeGreaterThan(1);
});
