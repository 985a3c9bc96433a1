import { expect, test } from "vitest";
import { rowsComing } from "../../src/engine/crush.ts";
import { playNextTick, startPlayback } from "../../src/formats/tape.ts";
import { createControls, tap } from "../../src/runner/controls.ts";
import { localSource } from "../../src/runner/local-source.ts";
import { currentTick, stepRunner } from "../../src/runner/runner.ts";
import { createWorld, openPage, resultAt, run, startMatch } from "./simulation.ts";

/** 150 ms each way to the server for each player, and up to 50 more, so 300 to 400 between them. */
const DISTANT = { delay: 150, jitter: 50, goodPieces: 30 };

function pictureOf(side) {
  const { well, phase } = side.game;
  return [well.floor, well.stacks, phase.kind, phase.y, phase.column, rowsComing(side)].join();
}

async function playDistantMatch(seed, network = DISTANT) {
  const world = createWorld(seed);
  // Two equal players would attack at the same moments, and their rows would cancel in flight.
  const pages = [
    openPage(world, "Ana", { ...network, patience: 600 }),
    openPage(world, "Bea", { ...network, patience: 5 }),
  ];
  const shown = [[], []];
  const steps = { own: [0, 0], trailing: [0, 0] };
  for (const [seat, page] of pages.entries()) {
    page.onStep = (name, runner, advanced) => {
      const side = runner.state.match.sides[seat];
      if (name === "own") shown[seat][currentTick(runner)] ??= pictureOf(side);
      if (side.game.phase.kind === "falling") steps[name][advanced]++;
    };
  }
  await startMatch(world, pages);
  await run(world, 600_000, () => pages.every(resultAt));

  const [{ replay }] = world.stored;
  const playback = startPlayback(replay);
  const counts = { attacks: 0, corrected: 0, steps };
  while (playback.ticks < replay.ticks) {
    for (const [seat, events] of playNextTick(playback, replay).entries()) {
      const side = playback.match.sides[seat];
      counts.attacks += events.filter(({ kind }) => kind === "warning").length;
      // A page plays on for a moment before it hears that the rival has topped out.
      const isInPlay = !["over", "ready"].includes(side.game.phase.kind);
      if (isInPlay && shown[seat][playback.ticks] !== pictureOf(side)) counts.corrected++;
    }
  }
  return counts;
}

test("with 300 ms between the players, and jitter, no attack corrects a page's own well, and neither well stalls", async () => {
  const matches = [];
  for (let seed = 0; seed < 8; seed++) matches.push(await playDistantMatch(seed));
  const total = (read) => matches.reduce((sum, match) => sum + read(match), 0);
  expect(total(({ attacks }) => attacks)).toBeGreaterThan(50);
  expect(total(({ corrected }) => corrected)).toBe(0);
  expect(total(({ steps }) => steps.own[0])).toBe(0);
  expect(total(({ steps }) => steps.trailing[0]) / total(({ steps }) => steps.trailing[1])).toBeLessThan(
    0.001,
  );
});

test("far past the flight, a well is corrected, and the match still ends", async () => {
  let corrected = 0;
  for (let seed = 0; seed < 4; seed++)
    corrected += (await playDistantMatch(seed, { ...DISTANT, delay: 350 })).corrected;
  expect(corrected).toBeGreaterThan(0);
});

test.each([0, 1])("a press in seat %i moves the piece on the next tick, whatever the ping", async (seat) => {
  const world = createWorld(1);
  const pages = ["Ana", "Bea"].map((name) => openPage(world, name, { delay: 400 }));
  const controls = createControls();
  pages[seat].client.createPlayer = () => localSource(controls);
  await startMatch(world, pages);
  const { own } = pages[seat].client.match;
  await run(world, 5000, () => own.state.games[seat].phase.kind === "falling");
  tap(controls, "left");
  stepRunner(own);
  expect(own.state.games[seat].phase.column).toBe(2);
});
