import fc from "fast-check";
import { expect, test } from "vitest";
import { rowsComing } from "../../src/engine/crush.ts";
import { hashState } from "../../src/engine/hash.ts";
import { createMatch, isDecided, tickMatch } from "../../src/engine/match.ts";
import { meterForStep, rowsForCharges } from "../../src/engine/meter.ts";
import { parseReplayFile } from "../../src/formats/replay-file.ts";
import { VERSUS } from "../../src/modes/base-rules.ts";
import { modeRules } from "../../src/modes/setup.ts";
import { isStandard } from "../../src/modes/standard.ts";
import { replayText } from "../replay/files.ts";
import { FIRST_VERSUS, floors, runMatch as run } from "./games.ts";

const { flight, warning, rowCost } = VERSUS;

/** Its first pieces have just entered, and nothing falls unless it is dropped. */
function started(charges, handicap = [0, 0]) {
  const versus = { ...VERSUS, handicap, startMeter: charges.map((count) => count * rowCost) };
  const match = createMatch({ ...modeRules("versus-local"), speeds: [0], versus }, 7);
  run(match, 90);
  return match;
}

const eventsOf = (ticks, well, kind) =>
  ticks.flatMap((events) => events[well]).filter((event) => event.kind === kind);

test("later steps weigh more, and the last weight holds from there on", () => {
  const versus = { stepWeights: [1, 3, 6] };
  expect([1, 2, 3, 9].map((step) => meterForStep(versus, step, 4))).toEqual([4, 12, 24, 24]);
});

test("charges spent at once make more rows than one by one, and the rest of the meter is kept", () => {
  const match = started([4, 0]);
  match.sides[0].meter += 2;
  const [attack] = eventsOf(run(match, 1, ["attack"]), 0, "attack");
  expect([attack.sent > 4 * rowsForCharges(VERSUS, 1), match.sides[0].meter]).toEqual([true, 2]);
});

test("rows arrive after the flight, and rise after the warning", () => {
  const match = started([1, 0]);
  run(match, flight, ["attack"]);
  const seen = [0, 1, warning - 1, 1].map(
    (ticks) => run(match, ticks) && [rowsComing(match.sides[1]), floors(match)[1]],
  );
  expect(seen).toEqual([
    [0, 0],
    [1, 0],
    [1, 0],
    [0, 1],
  ]);
});

test.each([0, 1, flight - 1, flight])(
  "attacks %i ticks apart cross, and only the difference arrives",
  (gap) => {
    const match = started([2, 1]);
    const ticks = [
      ...run(match, gap, ["attack"]),
      ...run(match, flight + warning + 1, ["attack"], ["attack"]),
    ];
    expect(floors(match)).toEqual([0, rowsForCharges(VERSUS, 2) - 1]);
    expect([0, 1].map((well) => eventsOf(ticks, well, "collision"))).toMatchObject([
      [{ rows: 1 }],
      [{ rows: 1 }],
    ]);
  },
);

test("an attack blocks what has arrived, then lowers the floor, and sends the rest", () => {
  const match = started([1, 4], [0, 2]);
  run(match, flight + 1, ["attack"]);
  const rows = rowsForCharges(VERSUS, 4);
  expect(eventsOf(run(match, 1, [], ["attack"]), 1, "attack")).toEqual([
    { kind: "attack", rows, blocked: 1, sent: rows - 3 },
  ]);
});

test.each([
  { charges: [4, 1], blocked: 2, sent: 0, left: 4 },
  { charges: [4, 3], blocked: 6, sent: 1, left: 0 },
  { charges: [1, 2], blocked: 1, sent: 1, left: 0 },
])(
  "each row blocks two that have arrived, and an odd one takes a whole row: %o",
  ({ charges, ...wanted }) => {
    const match = started(charges);
    run(match, flight + 1, ["attack"]);
    const [{ blocked, sent }] = eventsOf(run(match, 1, [], ["attack"]), 1, "attack");
    expect({ blocked, sent, left: rowsComing(match.sides[1]) }).toEqual(wanted);
  },
);

test("the end game's rows are not blocked, and take nothing from an attack", () => {
  const match = started([2, 0]);
  match.sides[0].coming.push({ rows: 1, dueAt: 1000, isFixed: true });
  expect(eventsOf(run(match, 1, ["attack"]), 0, "attack")).toMatchObject([{ blocked: 0, sent: 2 }]);
});

test("nothing that a player does reaches the other's well within the flight", () => {
  const anyTicks = fc.array(fc.subarray(["left", "right", "hardDrop", "attack"]), {
    minLength: flight,
    maxLength: flight,
  });
  fc.assert(
    fc.property(fc.nat(2 * flight), anyTicks, anyTicks, (lead, own, theirs) => {
      const [one, other] = [theirs, []].map((rival) => {
        const match = started([5, 2]);
        run(match, lead, [], ["attack"]);
        match.sides[1].meter = 4 * rowCost;
        for (const [tick, inputs] of own.entries()) tickMatch(match, [inputs, rival[tick] ?? []]);
        const { game, meter, coming } = match.sides[0];
        return (
          !isDecided(match) &&
          match.ticksToRound === 0 && { hash: hashState({ games: [game], match: null }), meter, coming }
        );
      });
      if (one && other) expect(one).toEqual(other);
    }),
    { seed: 14, numRuns: 200 },
  );
});

test("the first release's matches keep their values, and are standard", () => {
  const replay = parseReplayFile(replayText("versus-cpu"));
  expect([replay.rules.versus, isStandard(replay)]).toEqual([FIRST_VERSUS, true]);
});
