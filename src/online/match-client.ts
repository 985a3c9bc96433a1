// A page's copy of an online match. It is mirrored for the second seat, so the page's own well is always the first.

import { hashState } from "../engine/hash.ts";
import { winnerOf } from "../engine/match.ts";
import { eachWell, otherWell, WELLS } from "../engine/pair.ts";
import type { Pair, WellIndex } from "../engine/rules.ts";
import type { GameState } from "../engine/state.ts";
import { endingOf } from "../engine/state.ts";
import { startPlayback } from "../formats/tape.ts";
import type { RemoteSource } from "../runner/remote-source.ts";
import { remoteSource } from "../runner/remote-source.ts";
import type { Runner } from "../runner/runner.ts";
import { confirmedState, createRunner, currentTick, seekRunner, stepRunner } from "../runner/runner.ts";
import type { Source } from "../runner/seat.ts";
import type { InputLimiter } from "./input-rate.ts";
import { createInputLimiter } from "./input-rate.ts";
import type { MatchResult, MatchSync } from "./protocol.ts";
import { type ClientMessage, MOST_TICKS_A_MESSAGE, onlineRules, VOID_RESULT } from "./protocol.ts";
import { decodeTicks, encodeTicks } from "./tick-codec.ts";

export const TICKS_A_MESSAGE = 3;
export const HASH_EVERY = 300;
/** In ticks: how far the rival's well is kept behind the latest inputs, and how far behind it may fall before it skips. */
const BUFFER = 10;
const MOST_BEHIND = 180;

export interface MatchClient {
  readonly about: MatchSync;
  /** The inputs that are known for each well. */
  readonly logs: Pair<RemoteSource>;
  /** Plays the page's own well at once, and guesses the rival's inputs. A watcher has none. */
  readonly own: Runner | null;
  /** Plays only ticks whose inputs are both known. The rival's well is drawn from it, and a watcher's two. */
  readonly trailing: Runner;
  /** How many of its own ticks it has sent, and the tick of its last hash. */
  sent: number;
  hashedAt: number;
  limiter: InputLimiter;
}

/** Turns a pair from the server's order into the page's, or back. */
export function fromSeat<Thing>(you: WellIndex | null, pair: Pair<Thing>): Pair<Thing> {
  return you === 1 ? [pair[1], pair[0]] : pair;
}

export function createMatchClient(about: MatchSync, player: Source): MatchClient {
  const rules = onlineRules(fromSeat(about.you, about.handicap));
  const logs = eachWell(remoteSource);
  const isReady = (tick: number) => logs.every(({ received }) => tick < received.length);
  /** Ticks that have been played before come from the log, as they do after a reload. */
  const logged: Source = {
    read(view) {
      const inputs = client.limiter(view.tick, logs[0].read(view) ?? player.read(view) ?? []);
      logs[0].receive(view.tick, [inputs]);
      return inputs;
    },
  };
  const client: MatchClient = {
    about,
    logs,
    own:
      about.you === null
        ? null
        : createRunner(rules, about.seed, [
            { well: 0, source: logged },
            { well: 1, source: logs[1] },
          ]),
    trailing: createRunner(
      rules,
      about.seed,
      WELLS.map((well) => ({ well, source: { read: logs[well].read, isReady } })),
    ),
    sent: 0,
    hashedAt: 0,
    limiter: createInputLimiter(),
  };
  syncMatch(client, about);
  return client;
}

/** Takes the server's inputs in place of its own, and plays the match again up to where it was. */
export function syncMatch(client: MatchClient, { inputs }: MatchSync): void {
  const { logs, own, trailing, about } = client;
  const known = fromSeat(
    about.you,
    eachWell((seat) => decodeTicks(inputs[seat]) ?? []),
  );
  for (const well of WELLS) {
    const unsent = own && well === 0 ? logs[0].received.slice(known[0].length) : [];
    logs[well].received.length = 0;
    logs[well].receive(0, [...known[well], ...unsent.map((tick) => tick ?? [])]);
  }
  client.sent = known[0].length;
  client.limiter = createInputLimiter();
  for (const runner of own ? [own, trailing] : [trailing])
    seekRunner(runner, runner.recorder, startPlayback(runner.recorder));
  if (own) fastForward(own, logs[0].received.length);
  fastForward(trailing, Infinity);
}

function fastForward(runner: Runner, to: number): void {
  for (let before = -1; currentTick(runner) > before && currentTick(runner) < to; stepRunner(runner))
    before = currentTick(runner);
}

export function receiveInputs(
  { logs, about }: MatchClient,
  seat: WellIndex,
  first: number,
  text: string,
): void {
  fromSeat(about.you, logs)[seat].receive(first, decodeTicks(text) ?? []);
}

/** Call after each frame's ticks, and with `flush` when no more will come for a while. */
export function outgoingMessages(client: MatchClient, flush = false): ClientMessage[] {
  const { own, logs, about } = client;
  const unsent = logs[0].received.slice(client.sent).map((inputs) => inputs ?? []);
  // An attack does not wait for its batch, which leaves more of its flight for the network.
  const isDue =
    flush || unsent.length >= TICKS_A_MESSAGE || unsent.some((inputs) => inputs.includes("attack"));
  if (own === null || !(isDue || endingOf(confirmedState(own)) !== null)) return [];
  const messages: ClientMessage[] = [];
  for (let first = 0; first < unsent.length; first += MOST_TICKS_A_MESSAGE)
    messages.push([
      "inputs",
      about.number,
      client.sent + first,
      encodeTicks(unsent.slice(first, first + MOST_TICKS_A_MESSAGE)),
    ]);
  client.sent += unsent.length;
  if (own.recorder.ticks >= client.hashedAt + HASH_EVERY) {
    client.hashedAt = own.recorder.ticks;
    messages.push(["hash", about.number, client.hashedAt, serverHash(client, confirmedState(own))]);
  }
  return messages;
}

/** The hash that the server has for this state. */
export function serverHash({ about }: MatchClient, { game, match }: GameState): number {
  return hashState({ game, match: match && { ...match, sides: fromSeat(about.you, match.sides) } });
}

/** What leaving now comes to. The match may be over already, while the server is still storing its result. */
export function resultOnLeaving({ own, about: { you } }: MatchClient): MatchResult | null {
  if (own === null || you === null) return null;
  const { match } = confirmedState(own);
  const winner = match && winnerOf(match);
  if (winner !== null) return { winner: fromSeat(you, WELLS)[winner], isForfeit: false, ratings: null };
  return own.state.game.pieces > 0 ? { winner: otherWell(you), isForfeit: true, ratings: null } : VOID_RESULT;
}

function bufferOf({ logs, trailing }: MatchClient): number {
  return Math.min(...logs.map(({ received }) => received.length)) - currentTick(trailing);
}

/** A little slower when its buffer runs low and a little faster when it fills, so that jitter does not show. */
export function trailingSpeed(client: MatchClient): number {
  return Math.min(1 + (bufferOf(client) - BUFFER) / (4 * BUFFER), 4);
}

/** Returns true if the trailing runner was so far behind that it has skipped ahead. */
export function skipIfBehind(client: MatchClient): boolean {
  const isBehind = bufferOf(client) > MOST_BEHIND;
  if (isBehind) fastForward(client.trailing, Infinity);
  return isBehind;
}
