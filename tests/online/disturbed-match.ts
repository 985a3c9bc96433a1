// A simulated match in which things go wrong, and what the server and each page made of it.

import { hashState } from "../../src/engine/hash.ts";
import { drawBelow } from "../../src/engine/random.ts";
import { hasEnded } from "../../src/engine/state.ts";
import { verify } from "../../src/formats/replay.ts";
import { setHidden } from "../../src/online/room-client.ts";
import { confirmedState } from "../../src/runner/runner.ts";
import { createWorld, openPage, resultAt, run, startMatch } from "./simulation.ts";

/** Something goes wrong with one page's connection, and is put right. */
async function disturb(world, page, isOver) {
  const draw = (bound) => drawBelow(world.random, bound);
  const kind = ["stall", "cut", "silent cut", "reload", "hide", "freeze"][draw(6)];
  const ms = 100 + draw(2500);
  if (kind === "stall") page.stall(ms);
  if (kind === "cut" || kind === "reload" || kind === "silent cut") page.cut(kind !== "silent cut");
  if (kind === "hide") setHidden(page.client, true);
  page.isFrozen = kind === "freeze";
  await run(world, ms, isOver);
  page.isFrozen = false;
  if (kind === "hide") setHidden(page.client, false);
  if (kind === "reload") page.reload();
  else if (page.socket === null) page.connect();
}

async function playMatch(seed) {
  const world = createWorld(seed);
  const draw = (bound) => drawBelow(world.random, bound);
  // One in four is long enough for attacks.
  const isLong = seed % 4 === 0;
  const pages = ["Ana", "Bea"].map((name) =>
    openPage(world, name, {
      delay: draw(200),
      jitter: draw(120),
      goodPieces: isLong ? 8 + draw(10) : draw(3),
    }),
  );
  await startMatch(world, pages, [3 + draw(4), 3 + draw(4)]);
  const isOver = () => pages.every(resultAt);
  for (let faults = draw(4); faults > 0; faults--) {
    await run(world, draw(5000), isOver);
    await disturb(world, pages[draw(2)], isOver);
  }
  await run(world, 600_000, isOver);
  await run(world, 3000, () => pages.every(({ client }) => hasEnded(client.match.trailing.state)));
  return { world, pages };
}

function serverView({ replay, places, isForfeit }) {
  const { ok, end } = verify(replay);
  const attacks = [...replay.inputs].filter((byte) => (byte & 7) === 6).length;
  return { ok, isForfeit, attacks, ticks: replay.ticks, hash: hashState(end), places };
}

/** One for each of the page's two runners. */
function pageViews(page) {
  const { match } = page.client;
  return [match.own, match.trailing].map((runner) => ({
    ticks: runner.recorder.ticks,
    hash: hashState(confirmedState(runner)),
    places: resultAt(page)?.places,
    refusals: page.refusals,
  }));
}

export async function playDisturbedMatch(seed) {
  const { world, pages } = await playMatch(seed);
  return { stored: world.stored.map(serverView), desyncs: world.desyncs, views: pages.flatMap(pageViews) };
}
