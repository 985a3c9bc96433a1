// A room and its pages on a simulated network, in simulated time. Nothing here is real but the code under test.

import { greedyInputs } from "../../harness/brisk-player.ts";
import { rowsReady } from "../../src/engine/crush.ts";
import { createRandom, drawBelow } from "../../src/engine/random.ts";
import { skipIfBehind, trailingSpeed } from "../../src/online/match-client.ts";
import { VersusRoom } from "../../src/online/room.ts";
import {
  createRoomClient,
  isRunning,
  ownSpeed,
  receiveMessage,
  sendInputs,
  sendPing,
} from "../../src/online/room-client.ts";
import { currentTick, stepRunner } from "../../src/runner/runner.ts";

const FRAME_MS = 1000 / 60;
const UPDATE_EVERY = 15;
const PING_EVERY = 60;

/** Plays well for some pieces of each round, attacking now and then, and then drops the rest where they enter. */
function createPlayer(random, goodPieces, patience) {
  let [plan, planned, roundStart] = [[], -1, 0];
  return {
    read({ state: { match }, well }) {
      const side = match.sides[well];
      const { game } = side;
      if (game.phase.kind === "ready") [planned, roundStart] = [-1, game.pieces];
      const attack = rowsReady(side) > 0 && drawBelow(random, patience) === 0 ? ["attack"] : [];
      if (game.phase.kind !== "falling") return attack;
      if (planned !== game.pieces) {
        const moves = game.pieces - roundStart < goodPieces ? greedyInputs(game.well, game.phase) : [];
        plan = [...Array(drawBelow(random, 4)).fill([]), ...moves.map((input) => [input]), ["hardDrop"]];
        planned = game.pieces;
      }
      return [...(plan.shift() ?? []), ...attack];
    },
  };
}

/** One way of a socket: in order, each message late by the delay and some jitter. */
function createPipe(world, { delay, jitter }, deliver) {
  const pipe = {
    queue: [],
    stalledUntil: 0,
    send(message) {
      const at = world.now + delay + drawBelow(world.random, jitter + 1);
      pipe.queue.push({ at, message });
    },
    flush() {
      while (world.now >= pipe.stalledUntil && pipe.queue[0]?.at <= world.now)
        deliver(pipe.queue.shift().message);
    },
  };
  return pipe;
}

export function createWorld(seed, { isRated = false } = {}) {
  const world = { now: 0, frame: 0, random: createRandom(seed), pages: [], stored: [], desyncs: 0 };
  world.host = {
    now: () => world.now,
    deal: () => ({ id: `match ${world.now}`, seed: drawBelow(world.random, 2 ** 32) }),
    store: async (match) => {
      world.stored.push(match);
      return null;
    },
    canAdmit: async () => true,
    onDesync: () => world.desyncs++,
  };
  world.room = new VersusRoom(world.host, "ROOM", isRated ? [playerNamed("Ana"), playerNamed("Bea")] : null);
  return world;
}

const playerNamed = (name) => ({ id: name, name, rating: 1500 });

/** `delay` and `jitter` are in ms, for each way between the page and the server. */
export function openPage(
  world,
  name,
  { delay = 0, jitter = 0, goodPieces = Infinity, patience = 20, tab = name } = {},
) {
  const page = { refusals: [], greetings: [], isFrozen: false, socket: null };

  /** A fresh page knows nothing of the match. */
  page.reload = () => {
    page.client = createRoomClient(
      (message) => page.socket?.isOpen && page.socket.up.send(message),
      () => createPlayer(world.random, goodPieces, patience),
    );
    page.due = { own: 0.5, trailing: 0.5 };
    page.connect();
  };

  page.connect = () => {
    const socket = { isOpen: false };
    socket.down = createPipe(world, { delay, jitter }, (message) => {
      socket.isOpen = true;
      if (message[0] === "refused") page.refusals.push(message[1]);
      if (message[0] === "greet") page.greetings.push(message[2]);
      receiveMessage(page.client, message, world.now);
    });
    // The room's state is its own to change, so a page gets a copy, as it would over a network.
    const send = (message) => socket.down.send(message[0] === "room" ? structuredClone(message) : message);
    socket.member = { player: playerNamed(name), tab, send, close: () => undefined };
    socket.up = createPipe(world, { delay, jitter }, (message) => world.room.receive(socket.member, message));
    page.socket = socket;
    world.room.join(socket.member);
  };

  /** Whatever is on its way is lost. The server may not notice. */
  page.cut = (isNoticed = true) => {
    if (isNoticed && page.socket) world.room.drop(page.socket.member);
    page.socket = null;
  };

  page.stall = (ms) => {
    for (const pipe of page.socket ? [page.socket.up, page.socket.down] : [])
      pipe.stalledUntil = world.now + ms;
  };

  page.reload();
  world.pages.push(page);
  return page;
}

function stepFor(page, name, speed) {
  for (page.due[name] += speed; page.due[name] >= 1; page.due[name]--) {
    const runner = page.client.match[name];
    const before = currentTick(runner);
    stepRunner(runner);
    page.onStep?.(name, runner, currentTick(runner) - before);
  }
}

function drawFrame(world, page) {
  const { client, socket } = page;
  socket?.up.flush();
  if (page.isFrozen || !socket) return;
  socket.down.flush();
  if (world.frame % PING_EVERY === 0) sendPing(client, world.now);
  if (client.match === null || client.isHidden || client.room?.match?.hold) return;
  if (client.match.own) stepFor(page, "own", client.room?.match?.result ? 1 : ownSpeed(client, world.now));
  sendInputs(client);
  skipIfBehind(client.match);
  stepFor(page, "trailing", trailingSpeed(client.match));
}

export async function run(world, ms, isDone = () => false) {
  for (const end = world.now + ms; world.now < end && !isDone(); world.now += FRAME_MS) {
    for (const page of world.pages) drawFrame(world, page);
    if (world.frame++ % UPDATE_EVERY > 0) continue;
    world.room.update();
    // Storing a result is asynchronous.
    await null;
  }
}

export const resultAt = ({ client }) => client.room?.match?.result ?? null;

export async function startMatch(world, pages, handicap = null) {
  await run(world, 5000, () => pages.every(({ client }) => client.room?.seats.every(Boolean)));
  if (handicap) {
    pages[0].client.send(["handicap", handicap]);
    await run(world, 5000, () =>
      pages.every(({ client }) => client.room.handicap.join() === handicap.join()),
    );
  }
  for (const { client } of pages) client.send(["ready", true]);
  await run(world, 5000, () => pages.every(({ client }) => isRunning(client)));
}
