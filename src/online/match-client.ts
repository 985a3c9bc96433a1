// A page's copy of an online match. It steps the same wells, in the same order, as the server's.

import { hashState } from "../engine/hash.ts";
import { itemAt } from "../engine/lists.ts";
import { placesOf } from "../engine/match.ts";
import type { WellIndex } from "../engine/rules.ts";
import { gameAt, hasEnded } from "../engine/state.ts";
import { startPlayback } from "../formats/tape.ts";
import type { Setup } from "../modes/setup.ts";
import type { Runner } from "../runner/runner.ts";
import { confirmedState, createRunner, currentTick, seekRunner, stepRunner } from "../runner/runner.ts";
import { type RemoteSource, remoteSource, type Source } from "../runner/source.ts";
import { createInputLimiter, type InputLimiter } from "./input-rate.ts";
import type { MatchResult, MatchSync } from "./protocol.ts";
import { type ClientMessage, forfeitBy, MAX_TICKS_A_MESSAGE, onlineSetup, VOID_RESULT } from "./protocol.ts";
import { decodeTicks, encodeTicks } from "./tick-codec.ts";

export const TICKS_A_MESSAGE = 3;
export const HASH_EVERY = 300;
/** In ticks: how far the other wells are kept behind the latest inputs, and how far behind they may fall before they skip. */
const BUFFER = 10;
const MAX_BEHIND = 180;

export interface MatchClient {
  readonly about: MatchSync;
  readonly setup: Setup;
  /** The inputs that are known for each well. */
  readonly logs: readonly RemoteSource[];
  /** Plays the page's own well at once, and guesses the others' inputs. A watcher has none. */
  readonly own: Runner | null;
  /** Plays only ticks whose inputs are all known. Every well but the page's own is drawn from it. */
  readonly trailing: Runner;
  /** How many of its own ticks it has sent, and the tick of its last hash. */
  sent: number;
  hashedAt: number;
  limiter: InputLimiter;
}

export function createMatchClient(about: MatchSync, player: Source): MatchClient {
  const setup = onlineSetup(about);
  const logs = setup.seats.map(remoteSource);
  const isReady = (tick: number) => logs.every(({ received }) => tick < received.length);
  /** Ticks that have been played before come from the log, as they do after a reload. */
  const logged: Source = {
    read(view) {
      const log = itemAt(logs, view.well);
      const inputs = client.limiter(view.tick, log.read(view) ?? player.read(view) ?? []);
      log.receive(view.tick, [inputs]);
      return inputs;
    },
  };
  const client: MatchClient = {
    about,
    setup,
    logs,
    own:
      about.you === null
        ? null
        : createRunner(setup, about.seed, ({ well }) => (well === about.you ? logged : itemAt(logs, well))),
    trailing: createRunner(setup, about.seed, ({ well }) => ({ read: itemAt(logs, well).read, isReady })),
    sent: 0,
    hashedAt: 0,
    limiter: createInputLimiter(),
  };
  syncMatch(client, about);
  return client;
}

/** The ticks that the page has played in its own well. A watcher has none. */
function ownTicks({ logs, about: { you } }: MatchClient): RemoteSource["received"] {
  return you === null ? [] : itemAt(logs, you).received;
}

/** Takes the server's inputs in place of its own, and plays the match again up to where it was. */
export function syncMatch(client: MatchClient, { inputs }: MatchSync): void {
  const { logs, own, trailing, about } = client;
  for (const [well, log] of logs.entries()) {
    const known = decodeTicks(itemAt(inputs, well)) ?? [];
    const unsent = well === about.you ? log.received.slice(known.length) : [];
    if (well === about.you) client.sent = known.length;
    log.received.length = 0;
    log.receive(0, [...known, ...unsent.map((tick) => tick ?? [])]);
  }
  client.limiter = createInputLimiter();
  for (const runner of own ? [own, trailing] : [trailing])
    seekRunner(runner, runner.recorder, startPlayback(runner.recorder));
  if (own) fastForward(own, ownTicks(client).length);
  fastForward(trailing, Infinity);
}

function fastForward(runner: Runner, to: number): void {
  for (let before = -1; currentTick(runner) > before && currentTick(runner) < to; stepRunner(runner))
    before = currentTick(runner);
}

export function receiveInputs({ logs }: MatchClient, seat: WellIndex, first: number, text: string): void {
  itemAt(logs, seat).receive(first, decodeTicks(text) ?? []);
}

/** Call after each frame's ticks, and with `flush` when no more will come for a while. */
export function outgoingMessages(client: MatchClient, flush = false): ClientMessage[] {
  const { own, about } = client;
  const unsent = ownTicks(client)
    .slice(client.sent)
    .map((inputs) => inputs ?? []);
  // An attack does not wait for its batch, which leaves more of its flight for the network.
  const isDue =
    flush || unsent.length >= TICKS_A_MESSAGE || unsent.some((inputs) => inputs.includes("attack"));
  if (own === null || !(isDue || hasEnded(confirmedState(own)))) return [];
  const messages: ClientMessage[] = [];
  for (let first = 0; first < unsent.length; first += MAX_TICKS_A_MESSAGE)
    messages.push([
      "inputs",
      about.number,
      client.sent + first,
      encodeTicks(unsent.slice(first, first + MAX_TICKS_A_MESSAGE)),
    ]);
  client.sent += unsent.length;
  if (own.recorder.ticks >= client.hashedAt + HASH_EVERY) {
    client.hashedAt = own.recorder.ticks;
    messages.push(["hash", about.number, client.hashedAt, hashState(confirmedState(own))]);
  }
  return messages;
}

/** What leaving now comes to. The match may be over already, while the server is still storing its result. */
export function resultOnLeaving({ own, about: { you } }: MatchClient): MatchResult | null {
  if (own === null || you === null) return null;
  const { match } = confirmedState(own);
  const places = match && placesOf(match);
  if (places) return { places, isForfeit: false, ratings: null };
  return gameAt(own.state, you).pieces > 0
    ? { ...forfeitBy(you, own.seats.length), ratings: null }
    : VOID_RESULT;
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
  const isBehind = bufferOf(client) > MAX_BEHIND;
  if (isBehind) fastForward(client.trailing, Infinity);
  return isBehind;
}
