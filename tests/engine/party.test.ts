import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { attackerOf, targetOf } from "../../src/engine/attack.ts";
import { wellOf } from "../../src/engine/board.ts";
import { rowsComing } from "../../src/engine/crush.ts";
import { listOf } from "../../src/engine/lists.ts";
import { copyMatch, createMatch, isDecided, placesOf, tickMatch } from "../../src/engine/match.ts";
import { parsePiece } from "../../src/engine/piece.ts";
import { createRandom, drawBelow } from "../../src/engine/random.ts";
import { MAX_WELLS } from "../../src/engine/rules.ts";
import { endingOf } from "../../src/engine/state.ts";
import { PARTY } from "../../src/modes/base-rules.ts";
import { modeRules } from "../../src/modes/setup.ts";
import { floors, hashOfMatch, runMatch as run } from "./games.ts";

const { flight, rowCost } = PARTY;
const TOWER = [..."ROYROYROYROY"].map((letter) => `...${letter}..`);

function rulesFor(players, versus = {}) {
  const rules = modeRules("party", { players });
  return { ...rules, versus: { ...rules.versus, ...versus } };
}

/** Its first pieces have just entered, nothing falls unless it is dropped, and the ring is in the wells' order. */
function started(players, versus = {}) {
  const match = createMatch({ ...rulesFor(players, versus), speeds: [0] }, 7);
  match.ring = listOf(players, (well) => well);
  run(match, 90);
  return match;
}

/** Plays one tick, in which these wells make this input. */
const press = (match, input, wells) =>
  tickMatch(
    match,
    match.sides.map((_, well) => (wells.includes(well) ? [input] : [])),
  );

function topOut(match, ...wells) {
  for (const { game } of wells.map((well) => match.sides[well])) {
    Object.assign(game.well, wellOf(game.well, TOWER));
    game.phase.piece = parsePiece("BGB");
  }
  press(match, "hardDrop", wells);
}

/** Each of these wells sends two rows. */
function attack(match, ...wells) {
  for (const well of wells) match.sides[well].meter = 2 * rowCost;
  press(match, "attack", wells);
}

const coming = (match) => match.sides.map(rowsComing);
const roundPlaces = (match) => match.sides.map(({ place }) => place);

describe("the ring", () => {
  test.each([
    [7, "24130"],
    [8, "23014"],
  ])("of seed %i is %s for good, since replays depend on it", (seed, ring) => {
    expect(createMatch(rulesFor(5), seed).ring.join("")).toBe(ring);
  });

  test("can be in any order", () => {
    const rings = listOf(200, (seed) => createMatch(rulesFor(4), seed).ring);
    expect(new Set(rings.map((ring) => ring.toSorted().join("")))).toEqual(new Set(["0123"]));
    expect(new Set(rings.map(String)).size).toBe(24);
  });

  test("is drawn again for each round", () => {
    const match = createMatch(rulesFor(8, { winsNeeded: 2 }), 7);
    const first = match.ring;
    run(match, 90);
    topOut(match, 0, 1, 2, 3, 4, 5, 6);
    run(match, PARTY.betweenRounds);
    expect(match.ring).not.toEqual(first);
    expect([match.ring.toSorted(), roundPlaces(match)]).toEqual([first.toSorted(), Array(8).fill(null)]);
  });

  test("closes as wells go out, so each has one target and one attacker", () => {
    const match = started(5);
    match.ring = [3, 0, 4, 1, 2];
    const neighbours = (well) => [attackerOf(match, well), targetOf(match, well)];
    expect([3, 4, 2].map(neighbours).join(" ")).toBe("2,0 0,1 1,3");
    topOut(match, 4, 3);
    expect([0, 1, 2].map(neighbours).join(" ")).toBe("2,1 0,2 1,0");
    topOut(match, 1);
    expect([0, 2].map(neighbours).join(" ")).toBe("2,2 0,0");
  });
});

describe("rows", () => {
  test("fly to the next well that is standing", () => {
    const match = started(4);
    topOut(match, 0);
    attack(match, 3);
    run(match, flight);
    expect(coming(match)).toEqual([0, 2, 0, 0]);
  });

  test("that reach a well that is out are lost", () => {
    const match = started(4);
    attack(match, 0);
    topOut(match, 1);
    run(match, flight);
    expect([coming(match), match.flights, match.sides[0].sent]).toEqual([[0, 0, 0, 0], [], 2]);
  });

  test("are not sent by a well that is out", () => {
    const match = started(3);
    topOut(match, 0);
    attack(match, 0);
    expect(match.flights).toEqual([]);
  });

  test("cross only between the last two", () => {
    const match = started(3);
    attack(match, 0, 1, 2);
    run(match, flight);
    expect(coming(match)).toEqual([2, 2, 2]);

    const lastTwo = started(3);
    topOut(lastTwo, 1);
    attack(lastTwo, 0, 2);
    run(lastTwo, flight);
    expect([coming(lastTwo), lastTwo.sides.map(({ sent }) => sent)]).toEqual([
      [0, 0, 0],
      [2, 0, 2],
    ]);
  });

  test("rise by themselves after one minute, a row every 6 seconds, in the wells that are standing", () => {
    const match = started(3);
    topOut(match, 1);
    const seen = [3598, 1, 359, 1].map((ticks) => run(match, ticks) && floors(match).join(""));
    expect(seen).toEqual(["000", "101", "101", "202"]);
  });
});

describe("places", () => {
  test("follow the order of going out, and one round decides the match", () => {
    const match = started(4);
    for (const well of [2, 0]) topOut(match, well);
    expect([roundPlaces(match), placesOf(match)]).toEqual([[3, null, 4, null], null]);
    topOut(match, 3);
    expect(placesOf(match)).toEqual([3, 1, 4, 2]);
  });

  test("on one tick go by the rows sent, and are shared if those are equal", () => {
    const match = started(6);
    attack(match, 1, 3);
    topOut(match, 0, 1, 2, 3);
    expect(roundPlaces(match)).toEqual([5, 3, 5, 3, null, null]);
  });

  test.each([
    { senders: [2], places: [2, 3, 1], endings: ["toppedOut", "toppedOut", "won"] },
    { senders: [], places: [1, 3, 1], endings: ["won", "toppedOut", "won"] },
  ])("are given in the same way when the last wells go out together: %j", ({ senders, places, endings }) => {
    const match = started(3);
    topOut(match, 1);
    attack(match, ...senders);
    topOut(match, 0, 2);
    const state = { games: match.sides.map(({ game }) => game), match };
    expect([placesOf(match), listOf(3, (well) => endingOf(state, well))]).toEqual([places, endings]);
  });

  test("of a longer match go by the rounds won, and then by the last round", () => {
    const match = started(4, { winsNeeded: 2 });
    for (const losers of [
      [0, 1, 2],
      [0, 2, 3],
      [3, 0, 2],
    ]) {
      for (const well of losers) topOut(match, well);
      run(match, PARTY.betweenRounds + 90);
    }
    expect(placesOf(match)).toEqual([4, 1, 3, 2]);
  });
});

test("any party ends in a valid ranking, and a copy made on the way plays the same", () => {
  const INPUTS = ["left", "right", "cycleUp", "hardDrop", "attack"];
  function play(match, seed, ticks) {
    const random = createRandom(seed);
    const anyInputs = () => INPUTS.filter(() => drawBelow(random, 8) === 0);
    for (let tick = 0; tick < ticks && !isDecided(match); tick++)
      tickMatch(match, match.sides.map(anyInputs));
  }
  let copiedInFlight = 0;
  fc.assert(
    fc.property(fc.integer({ min: 3, max: MAX_WELLS }), fc.nat(), (players, seed) => {
      // Few colours make for chains and attacks.
      const [straight, other] = [0, 1].map(() => createMatch({ ...rulesFor(players), colours: 3 }, seed));
      for (const match of [straight, other]) play(match, seed, 400);
      const copy = copyMatch(other);
      copiedInFlight += Number(copy.flights.length > 0);
      play(other, seed + 1, 100);
      expect(hashOfMatch(copy)).toBe(hashOfMatch(straight));
      for (const match of [straight, copy]) play(match, seed + 2, 10_000);
      expect([hashOfMatch(copy), placesOf(copy)]).toEqual([hashOfMatch(straight), placesOf(straight)]);

      const places = placesOf(straight);
      expect(places).toHaveLength(players);
      expect(places).toEqual(places.map((place) => 1 + places.filter((rival) => rival < place).length));
      // Nobody is ahead of a well that lasted longer.
      const lasted = straight.sides.map(({ game }) => game.ticks);
      const byPlace = [...places.keys()].sort((one, rival) => places[one] - places[rival]);
      expect(byPlace.map((well) => lasted[well])).toEqual(lasted.toSorted((one, rival) => rival - one));
    }),
    {
      seed: 22,
      numRuns: 20,
      examples: [
        [3, 1],
        [MAX_WELLS, 1],
      ],
    },
  );
  expect(copiedInFlight, "the parties are too dull to prove anything").toBeGreaterThan(10);
});
