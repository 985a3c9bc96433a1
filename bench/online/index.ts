// Real matches against the built server, on loopback. The server's figures come from inside its own process.

import { setTimeout } from "node:timers/promises";
import { briskPlayer, type Player } from "../../harness/brisk-player.ts";
import { newIdentity, openHeadlessRoom } from "../../harness/headless-client.ts";
import { startHeadlessMatch } from "../../harness/headless-match.ts";
import { percentile, sum } from "../../harness/statistics.ts";
import { TICKS_PER_SECOND } from "../../src/engine/rules.ts";
import { TICKS_A_MESSAGE } from "../../src/online/match-client.ts";
import type { Figure } from "../figure.ts";
import { startServer } from "../server.ts";

const WARM_UP_MS = 10_000;
const MEASURE_MS = 20_000;

/** Plays briskly, and attacks every few seconds. */
function attackingPlayer(seed: number): Player {
  const player = briskPlayer(seed);
  return (game) => (game.ticks % 400 === 200 + (seed % 200) ? [...player(game), "attack"] : player(game));
}

/** Keeps one room playing, with a rematch after each match. Each relayed message's delay goes into `delays`. */
async function keepPlaying(url: string, index: number, delays: number[]) {
  const identityOf = (seat: number) => newIdentity(url, `10.${seat}.${index >> 8}.${index & 255}`);
  const clients = await openHeadlessRoom([identityOf(0), identityOf(1)]);
  const start = () =>
    startHeadlessMatch(
      clients,
      clients.map((_, seat) => attackingPlayer(2 * index + 101 * seat)),
    );
  let match = await start();
  for (const client of clients)
    client.onMessage = async (message) => {
      if (message[0] === "refused") throw new Error(`a player was refused: ${message[1]}`);
      if (message[0] === "inputs") delays.push(performance.now() - (match.sentAt[message[1]]?.shift() ?? 0));
    };
  let isStarting = false;
  async function update(): Promise<void> {
    if (isStarting) return;
    if (!clients.every(({ latest }) => latest.room?.match?.result)) return match.update();
    isStarting = true;
    match = await start();
    isStarting = false;
  }
  return { clients, timer: setInterval(update, (1000 * TICKS_A_MESSAGE) / TICKS_PER_SECOND) };
}

async function measureLoad(count: number) {
  const server = await startServer();
  const rooms: Awaited<ReturnType<typeof keepPlaying>>[] = [];
  try {
    const delays: number[] = [];
    const idle = await server.usage(true);
    while (rooms.length < count) rooms.push(await keepPlaying(server.url, rooms.length, delays));
    await setTimeout(WARM_UP_MS);
    const bytes = () => sum(rooms.flatMap(({ clients }) => clients.map((client) => client.bytes())));
    delays.length = 0;
    const [before, bytesBefore, start] = [await server.usage(), bytes(), performance.now()];
    await setTimeout(MEASURE_MS);
    const [after, ms] = [await server.usage(), performance.now() - start];
    return {
      core: (100 * (after.cpuMs - before.cpuMs)) / ms / count,
      rate: (bytes() - bytesBefore) / ms / (2 * count),
      messages: (1000 * delays.length) / ms / count,
      delay: percentile(delays, 0.99),
      resident: (after.resident - idle.resident) / 1e6 / count,
      heap: ((await server.usage(true)).heap - idle.heap) / 1e6 / count,
    };
  } finally {
    for (const { timer } of rooms) clearInterval(timer);
    await server.stop();
  }
}

export async function* measure(): AsyncIterable<Figure> {
  const cores: number[] = [];
  for (const count of [30, 300]) {
    const load = await measureLoad(count);
    cores.push(load.core);
    const figure = (key: keyof typeof load, label: string, rest: Partial<Figure> = {}): Figure => ({
      key: `${key}${count}`,
      label: `${count} matches: ${label}`,
      value: load[key],
      ...rest,
    });
    yield figure("core", "share of a core for a match", { unit: "%", max: 0.2 });
    yield figure("heap", "live memory for a match", { unit: "MB", max: 0.5 });
    yield figure("resident", "growth of the process for a match", { unit: "MB" });
    yield figure("rate", "traffic of a player, both ways", { unit: "kB/s", max: 2 });
    yield figure("messages", "messages relayed for a match", { unit: "a second" });
    yield figure("delay", "relay delay, 99th percentile", { unit: "ms", max: 20 });
  }
  yield {
    key: "scaling",
    label: "cost of a match at 300, over that at 30",
    value: (cores[1] ?? 0) / (cores[0] ?? 0),
    max: 1,
  };
}
