// Two headless players share one copy of the match, so that hundreds fit in one process. They send what pages would.

import type { Input } from "../../src/engine/game.ts";
import { hashState } from "../../src/engine/hash.ts";
import { eachWell, WELLS } from "../../src/engine/pair.ts";
import type { Pair } from "../../src/engine/rules.ts";
import { TICKS_PER_SECOND } from "../../src/engine/rules.ts";
import type { GameState } from "../../src/engine/state.ts";
import { createState, endingOf, gameAt, tickState } from "../../src/engine/state.ts";
import { HASH_EVERY, TICKS_A_MESSAGE } from "../../src/online/match-client.ts";
import { onlineRules } from "../../src/online/protocol.ts";
import { encodeTicks } from "../../src/online/tick-codec.ts";
import type { Player } from "../brisk-player.ts";
import type { Headless } from "./client.ts";

export interface HeadlessMatch {
  readonly clients: Pair<Headless>;
  readonly state: GameState;
  /** When each seat sent each message that its rival has yet to get. */
  readonly sentAt: Pair<number[]>;
  /** Sends the ticks that are due. */
  update(): void;
}

/** `clients` are in the order of their seats. `lead` is how many ticks ahead of the server's clock they run. */
export async function startHeadlessMatch(
  clients: Pair<Headless>,
  players: Pair<Player>,
  lead = 0,
): Promise<HeadlessMatch> {
  const before = clients[0].latest.match?.number;
  for (const client of clients) client.send(["ready", true]);
  await Promise.all(clients.map((client) => client.until(() => client.latest.match?.number !== before)));
  const { number = 0, seed = 0, handicap = [0, 0] as const } = clients[0].latest.match ?? {};
  const state = createState(onlineRules(handicap), seed);
  const sentAt = eachWell((): number[] => []);
  let [tick, start] = [0, performance.now()];
  let hashed: [number, number] | undefined;

  function sendTicks(): void {
    const ticks = eachWell((): (readonly Input[])[] => []);
    while (ticks[0].length < TICKS_A_MESSAGE) {
      const inputs = eachWell((seat) => players[seat](gameAt(state, seat)));
      for (const seat of WELLS) ticks[seat].push(inputs[seat]);
      tickState(state, inputs);
    }
    for (const seat of WELLS) {
      sentAt[seat].push(performance.now());
      clients[seat].send(["inputs", number, tick, encodeTicks(ticks[seat])]);
    }
    tick += TICKS_A_MESSAGE;
  }

  function update(): void {
    const hold = clients[0].latest.room?.match?.hold;
    if (hold) {
      for (const seat of WELLS) if (hold.awayLeft[seat] !== null) clients[seat].send(["away", false]);
      start = performance.now() - (1000 * tick) / TICKS_PER_SECOND;
      return;
    }
    while (
      endingOf(state) === null &&
      tick < lead + ((performance.now() - start) * TICKS_PER_SECOND) / 1000
    ) {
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
