// Each limit is counted by one process. Those for an address are well above what a class of forty needs.

import type { IncomingMessage } from "node:http";
import ipaddr from "ipaddr.js";
import { RateLimiterMemory, type RateLimiterRes } from "rate-limiter-flexible";
import { RefusalError } from "../online/refusal.ts";

export const MAX_BODY_BYTES = 2048;
/** The inputs of several hours of brisk play. */
export const MAX_GAME_BYTES = 2 ** 19;
export const MAX_MESSAGE_BYTES = 2048;
const SOCKETS_AN_ADDRESS = 300;
export const ROOMS_A_PROCESS = 5000;
/** A stall of two seconds lets go of about 45 at once. */
export const MESSAGES_A_SECOND = 150;

/** How many, in how many seconds. A player meets their own limit first, and then uses up no more of their address's. */
const RATES = {
  requests: { player: [300, 60], address: [6000, 60] },
  newPlayers: { address: [200, 3600] },
  rooms: { player: [30, 600], address: [600, 600] },
  tickets: { player: [60, 600], address: [3000, 600] },
  games: { player: [100, 600], address: [4000, 600] },
  wrongCodes: { player: [20, 600], address: [400, 600] },
} as const satisfies Record<string, Partial<Record<keyof Caller, readonly [number, number]>>>;

export interface Caller {
  readonly address: string;
  /** The hash of their token. */
  readonly player: string | null;
}

export function createLimits() {
  const limiters = new Map<string, RateLimiterMemory>();
  const sockets = new Map<string, number>();

  function limitersFor(name: keyof typeof RATES, caller: Caller) {
    const rates: Partial<Record<keyof Caller, readonly [number, number]>> = RATES[name];
    return (["player", "address"] as const).flatMap((by) => {
      const [rate, key] = [rates[by], caller[by]];
      if (!rate || key === null) return [];
      const limiter =
        limiters.get(name + by) ?? new RateLimiterMemory({ points: rate[0], duration: rate[1] });
      limiters.set(name + by, limiter);
      return [{ limiter, key }];
    });
  }

  return {
    /** Counts one, and throws if that is over the limit. */
    async spend(name: keyof typeof RATES, caller: Caller): Promise<void> {
      for (const { limiter, key } of limitersFor(name, caller))
        await limiter.consume(key).catch(({ msBeforeNext }: RateLimiterRes) => {
          throw new RefusalError("tooMany", Math.ceil(msBeforeNext / 1000));
        });
    },
    /** Gives one back. */
    async refund(name: keyof typeof RATES, caller: Caller): Promise<void> {
      for (const { limiter, key } of limitersFor(name, caller)) await limiter.reward(key);
    },
    mayOpenSocket: (address: string) => (sockets.get(address) ?? 0) < SOCKETS_AN_ADDRESS,
    countSocket(address: string, by: 1 | -1): void {
      const open = (sockets.get(address) ?? 0) + by;
      if (open === 0) sockets.delete(address);
      else sockets.set(address, open);
    },
  };
}

export type Limits = ReturnType<typeof createLimits>;

const PRIVATE_RANGES = ["loopback", "private", "uniqueLocal"];

/** Who a request is counted against. One household has a whole IPv6 /64. */
export function addressOfRequest({ socket, headers }: IncomingMessage, isBehindProxy: boolean): string {
  const parse = (text = "") => (ipaddr.isValid(text) ? ipaddr.process(text) : undefined);
  const peer = parse(socket.remoteAddress);
  // Only the last entry was written by our own proxy. Any before it came from the client.
  const forwarded = String(headers["x-forwarded-for"] ?? "")
    .split(",")
    .at(-1)
    ?.trim();
  const address =
    (isBehindProxy && peer && PRIVATE_RANGES.includes(peer.range()) && parse(forwarded)) || peer;
  return address?.toByteArray().slice(0, 8).join(".") ?? "";
}
