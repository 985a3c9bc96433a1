// Two headless players share one copy of the match, so that hundreds fit in one process. They send what pages would.

import { hashState } from "../src/engine/hash.ts";
import { itemAt, listOf } from "../src/engine/lists.ts";
import { TICKS_PER_SECOND } from "../src/engine/rules.ts";
import { createState, type GameState, gameAt, hasEnded, tickState } from "../src/engine/state.ts";
import { HASH_EVERY, TICKS_A_MESSAGE } from "../src/online/match-client.ts";
import { onlineSetup } from "../src/online/protocol.ts";
import { encodeTicks } from "../src/online/tick-codec.ts";
import type { Player } from "./brisk-player.ts";
import type { Headless } from "./headless-client.ts";

export interface HeadlessMatch {
  readonly clients: readonly Headless[];
  readonly state: GameState;
  /** When each seat sent each message that its rival has yet to get. */
  readonly sentAt: readonly number[][];
  /** Sends the ticks that are due. */
  update(): void;
}

/** `clients` are in the order of their seats. `lead` is how many ticks ahead of the server's clock they run. */
export async function startHeadlessMatch(
  clients: readonly Headless[],
  players: readonly Player[],
  lead = 0,
): Promise<HeadlessMatch> {
  const { latest } = itemAt(clients, 0);
  const before = latest.match?.number;
  for (const client of clients) client.send(["ready", true]);
  await Promise.all(clients.map((client) => client.until(() => client.latest.match?.number !== before)));
  const { number = 0, seed = 0, handicap = [], names = [] } = latest.match ?? {};
  const state = createState(onlineSetup({ handicap, names, you: null }), seed);
  const sentAt = clients.map((): number[] => []);
  let [tick, start] = [0, performance.now()];
  let hashed: [number, number] | undefined;

  function sendTicks(): void {
    const ticks = listOf(TICKS_A_MESSAGE, () => {
      const inputs = players.map((player, seat) => player(gameAt(state, seat)));
      tickState(state, inputs);
      return inputs;
    });
    for (const [seat, client] of clients.entries()) {
      itemAt(sentAt, seat).push(performance.now());
      client.send(["inputs", number, tick, encodeTicks(ticks.map((inputs) => itemAt(inputs, seat)))]);
    }
    tick += TICKS_A_MESSAGE;
  }

  function update(): void {
    const hold = latest.room?.match?.hold;
    if (hold) {
      for (const [seat, client] of clients.entries())
        if (hold.awayLeft[seat] !== null) client.send(["away", false]);
      start = performance.now() - (1000 * tick) / TICKS_PER_SECOND;
      return;
    }
    while (!hasEnded(state) && tick < lead + ((performance.now() - start) * TICKS_PER_SECOND) / 1000) {
      // A page's hash is for a tick whose inputs the server has from both.
      if (tick % HASH_EVERY === TICKS_A_MESSAGE * 10 && hashed)
        for (const client of clients) client.send(["hash", number, ...hashed]);
      if (tick % HASH_EVERY === 0) hashed = [tick, hashState(state)];
      if (tick % TICKS_PER_SECOND === 0)
        for (const client of clients) client.send(["ping", Math.round(performance.now()), 50]);
      sendTicks();
    }
  }

  return { clients, state, sentAt, update };
}
