import { describe, expect, test } from "vitest";
import { resultOnLeaving } from "../../src/online/match-client.ts";
import { pairWaiters } from "../../src/online/pairing.ts";
import { sendPing, setHidden, timeLeftToReturn } from "../../src/online/room-client.ts";
import { parseRoomCode } from "../../src/online/room-code.ts";
import { currentTick } from "../../src/runner/runner.ts";
import { createWorld, openPage, resultAt, run, startMatch } from "./simulation.ts";

async function playing({ isRated = false, ms = 3000 } = {}) {
  const world = createWorld(5, { isRated });
  const [ana, bea] = ["Ana", "Bea"].map((name) => openPage(world, name, { delay: 20 }));
  await startMatch(world, [ana, bea]);
  await run(world, ms);
  return { world, ana, bea };
}

const tickOf = ({ client }) => currentTick(client.match.own);
const holdAt = ({ client }) => client.room.match.hold;

describe("a player who is away", () => {
  test("holds both wells, with a countdown, and the match goes on where it was", async () => {
    const { world, ana, bea } = await playing();
    bea.cut();
    await run(world, 100);
    const heldAt = tickOf(ana);
    expect(holdAt(ana)).toEqual({ awayLeft: [null, 29_000], resumesIn: null });
    await run(world, 10_000);
    bea.reload();
    await run(world, 500);
    expect([tickOf(ana), holdAt(ana).awayLeft]).toEqual([heldAt, [null, null]]);
    expect(heldAt - tickOf(bea)).toBeLessThan(10);
    await run(world, 3000);
    expect(holdAt(ana)).toBeNull();
    expect(tickOf(bea)).toBeGreaterThan(heldAt);
  });

  test("has 30 s in all, and then forfeits a rated match", async () => {
    const { world, ana, bea } = await playing({ isRated: true });
    let cuts = 0;
    for (; resultAt(ana) === null; cuts++) {
      bea.cut();
      await run(world, 8000);
      bea.connect();
      await run(world, 3000);
    }
    expect(cuts).toBe(4);
    expect(world.stored).toMatchObject([{ places: [1, 2], isForfeit: true, isRated: true }]);
    expect(resultAt(bea)).toMatchObject({ places: [1, 2] });
  });

  test.each([
    ["throughout", 0, 30_000, null],
    ["for a part of their absence", 10_000, 15_000, null],
    ["only before they went", -2000, 0, [1, 2]],
  ])("when the server cannot let anyone in %s", async (_, from, to, places) => {
    const { world, ana, bea } = await playing({ isRated: true });
    const cutAt = world.now + 2000;
    world.host.canAdmit = async () => world.now < cutAt + from || world.now >= cutAt + to;
    await run(world, 2000);
    bea.cut();
    await run(world, 31_000);
    expect([resultAt(ana).places, world.stored.length]).toEqual([places, places === null ? 0 : 1]);
  });

  test("gets back the time that the server kept them out, and can then forfeit as usual", async () => {
    const { world, ana, bea } = await playing({ isRated: true });
    world.host.canAdmit = async () => false;
    bea.cut();
    await run(world, 20_000);
    world.host.canAdmit = async () => true;
    bea.connect();
    await run(world, 3000);
    bea.cut();
    await run(world, 20_000);
    expect(resultAt(ana)).toBeNull();
    await run(world, 11_000);
    expect(resultAt(ana).places).toEqual([1, 2]);
  });

  test.each([
    [true, [1, 2]],
    [false, null],
  ])("is not judged until a slow server has answered %s", async (canAdmit, places) => {
    const { world, ana, bea } = await playing({ isRated: true });
    bea.cut();
    await run(world, 27_000);
    let answer;
    world.host.canAdmit = () =>
      new Promise((resolve) => {
        answer = resolve;
      });
    await run(world, 6000);
    expect(resultAt(ana)).toBeNull();
    answer(canAdmit);
    await run(world, 1000);
    expect(resultAt(ana).places).toEqual(places);
  });

  test.each([true, false])(
    "counts down from what is left, in each outage (noticed: %s)",
    async (isNoticed) => {
      const { world, ana, bea } = await playing();
      for (let outages = 0; outages < 3; outages++) {
        bea.cut(isNoticed);
        await run(world, 7000);
        const shownToRival = holdAt(ana).awayLeft[1] - (world.now - ana.client.roomAt);
        const shortBy = shownToRival - timeLeftToReturn(bea.client, world.now);
        expect(shortBy).toBeGreaterThanOrEqual(0);
        expect(shortBy).toBeLessThan(2000);
        bea.connect();
        await run(world, 4000);
      }
    },
  );

  test("loses, though the other has looked at another tab while waiting", async () => {
    const { world, ana, bea } = await playing({ isRated: true });
    bea.cut();
    await run(world, 3000);
    setHidden(ana.client, true);
    await run(world, 28_000);
    expect(world.stored).toMatchObject([{ places: [1, 2], isForfeit: true }]);
  });

  test("does not spare the other a loss for leaving", async () => {
    const { world, ana, bea } = await playing({ isRated: true });
    bea.cut();
    await run(world, 20_000);
    ana.client.send(["leave"]);
    await run(world, 1000);
    expect(world.stored).toMatchObject([{ places: [2, 1], isForfeit: true }]);
  });

  test.each([
    ["loses only once the other is back", true, [1, 2]],
    ["loses nothing if neither comes back", false, null],
  ])("while the other is cut off too %s", async (_, comesBack, places) => {
    const { world, ana, bea } = await playing({ isRated: true });
    const watcher = openPage(world, "Cira");
    bea.cut();
    await run(world, 20_000);
    ana.cut();
    await run(world, 15_000);
    expect(resultAt(watcher)).toBeNull();
    if (comesBack) ana.connect();
    await run(world, 20_000);
    expect(resultAt(watcher).places).toEqual(places);
  });

  test("goes on in a new tab, before the old one's connection is known to be dead", async () => {
    const { world, ana, bea } = await playing({ isRated: true });
    bea.cut(false);
    await run(world, 3000);
    const again = openPage(world, "Bea", { tab: "new" });
    await run(world, 3000);
    expect([again.client.room.you, holdAt(ana)]).toEqual([1, null]);
  });

  test("before their first piece has a shorter countdown", async () => {
    const { world, ana, bea } = await playing({ ms: 100 });
    bea.cut();
    await run(world, 100);
    expect(holdAt(ana).awayLeft).toEqual([null, 9000]);
  });

  test("in a frozen tab does not take that time for their ping", async () => {
    const { world, bea } = await playing();
    sendPing(bea.client, world.now);
    bea.isFrozen = true;
    await run(world, 20_000);
    bea.isFrozen = false;
    await run(world, 50);
    expect(bea.client.ping).toBeLessThan(150);
  });

  test("cannot hold a match for ever by blinking", async () => {
    const { world, ana, bea } = await playing();
    for (let blinks = 0; blinks < 20; blinks++) {
      for (const isHidden of [true, false]) setHidden(bea.client, isHidden);
      await run(world, 1000);
    }
    expect(resultAt(ana)).toMatchObject({ places: [1, 2], isForfeit: true });
  });

  test("before their first piece makes the match void", async () => {
    const { world, ana, bea } = await playing({ isRated: true, ms: 500 });
    bea.client.send(["leave"]);
    await run(world, 1000);
    expect([resultAt(ana).places, ana.client.room.seats[1], world.stored]).toEqual([null, null, []]);
  });
});

describe("a changed page", () => {
  test.each([
    [
      "runs ahead of the server's clock",
      (first) => [0, 60, 120, 180].map((ticks) => [first + ticks, ".".repeat(60)]),
      "tooFast",
    ],
    ["presses faster than hands can", (first) => [[first, "uu.".repeat(20)]], "tooFast"],
    ["skips ticks", (first) => [[first + 5, "."]], "badMessage"],
    ["sends what are not inputs", (first) => [[first, "win."]], "badMessage"],
  ])("that %s is told why, and loses", async (_, messages, refusal) => {
    const { world, ana, bea } = await playing();
    for (const [first, text] of messages(bea.client.match.sent)) bea.client.send(["inputs", 1, first, text]);
    await run(world, 1000);
    expect([bea.refusals, resultAt(ana).places]).toEqual([[refusal], [1, 2]]);
  });

  test("whose hash differs is sent the match again, and then agrees", async () => {
    const { world, bea } = await playing();
    const { state, snapshot } = bea.client.match.own;
    for (const { match } of [state, snapshot]) match.sides[1].meter += 1;
    await run(world, 20_000);
    expect(world.desyncs).toBe(1);
  });
});

test("a third person watches from mid-match, and takes a seat that is given up", async () => {
  const { world, ana, bea } = await playing({ ms: 8000 });
  const cira = openPage(world, "Cira");
  await run(world, 1000);
  expect([cira.client.room.you, ana.client.room.watchers]).toEqual([null, 1]);
  expect(tickOf(ana) - currentTick(cira.client.match.trailing)).toBeLessThan(30);
  bea.client.send(["leave"]);
  await run(world, 1000);
  expect([cira.client.room.you, resultAt(ana).places]).toEqual([1, [1, 2]]);
});

test("a rematch keeps the tally, and only the host sets the handicap", async () => {
  const world = createWorld(2);
  const pages = [openPage(world, "Ana"), openPage(world, "Bea", { goodPieces: 0 })];
  for (const handicap of [null, [0, 4]]) {
    await startMatch(world, pages, handicap);
    await run(world, 60_000, () => pages.every(resultAt));
  }
  pages[1].client.send(["handicap", [6, 0]]);
  await run(world, 500);
  expect(pages[1].client.room).toMatchObject({ tally: [2, 0], handicap: [0, 4] });
  expect(world.stored.map(({ replay }) => replay.rules.versus.handicap)).toEqual([
    [0, 0],
    [0, 4],
  ]);
});

test("the tally outlasts a change of tab, and starts again with a new rival", async () => {
  const world = createWorld(2);
  const ana = openPage(world, "Ana");
  for (const tab of ["one", "two"]) {
    const bea = openPage(world, "Bea", { goodPieces: 0, tab });
    await startMatch(world, [ana, bea]);
    await run(world, 60_000, () => resultAt(ana));
    bea.cut();
  }
  expect(ana.client.room.tally).toEqual([2, 0]);
  openPage(world, "Cira");
  await run(world, 121_000);
  expect(ana.client.room).toMatchObject({ seats: [{ name: "Ana" }, { name: "Cira" }], tally: [0, 0] });
});

test("a winner who leaves while the result is being stored has still won", async () => {
  const world = createWorld(2);
  world.host.store = () => new Promise(() => undefined);
  const pages = [openPage(world, "Ana", { goodPieces: 0 }), openPage(world, "Bea")];
  await startMatch(world, pages);
  await run(world, 30_000);
  expect(pages.map(resultAt)).toEqual([null, null]);
  expect(resultOnLeaving(pages[1].client.match)).toMatchObject({ places: [2, 1], isForfeit: false });
});

test("in a rated room, only whoever is not ready in time loses their seat", async () => {
  const world = createWorld(3, { isRated: true });
  const [ana, bea] = ["Ana", "Bea"].map((name) => openPage(world, name));
  await run(world, 500);
  bea.client.send(["ready", true]);
  await run(world, 22_000);
  expect([ana.client.room.you, bea.client.room.you]).toEqual([null, 1]);
});

test("a second tab of a player in a rated match only watches", async () => {
  const world = createWorld(3, { isRated: true });
  const [first, second] = ["one", "two"].map((tab) => openPage(world, "Ana", { tab }));
  await run(world, 500);
  expect([first.client.room.you, second.client.room.you]).toEqual([0, null]);
});

test("greetings are passed on, one a second", async () => {
  const { world, ana, bea } = await playing();
  for (const greeting of ["hello", "bye"]) ana.client.send(["greet", greeting]);
  await run(world, 500);
  expect(bea.greetings).toEqual(["hello"]);
});

test("a closing room lets its match finish first", async () => {
  const { world, ana, bea } = await playing();
  world.room.close();
  await run(world, 3000);
  expect([ana.refusals, resultAt(ana)]).toEqual([[], null]);
  bea.client.send(["leave"]);
  await run(world, 1000);
  expect([ana.refusals, resultAt(ana).places, world.room.isDeserted]).toEqual([["closing"], [1, 2], true]);
});

test("the queue pairs near ratings at once, far ones after a wait, and nobody with themselves", () => {
  const waiter = (id, rating) => ({ player: { id, rating }, since: 0 });
  const pairs = (waiters, now) =>
    pairWaiters(waiters, now).map((pair) => pair.map(({ player }) => player.id).join(""));
  expect(pairs([waiter("a", 1500), waiter("b", 1900), waiter("c", 1550)], 0)).toEqual(["ac"]);
  expect([11_000, 12_000].map((now) => pairs([waiter("a", 1500), waiter("b", 1900)], now))).toEqual([
    [],
    ["ab"],
  ]);
  expect(pairs([waiter("a", 1500), waiter("a", 1500)], 60_000)).toEqual([]);
});

test.each(["ABCD-2345", " abcd 2345\n", "abcd–2345.", "(http://host/#room=ABCD2345)"])(
  "%j is a room's code",
  (text) => {
    expect(parseRoomCode(text)).toBe("ABCD2345");
  },
);
