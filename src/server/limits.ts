// Each limit is counted by one process. Those for an address are well above what a class of forty needs.

import { RateLimiterMemory, type RateLimiterRes } from "rate-limiter-flexible";
import { type Refusal, RefusalError } from "../online/refusal.ts";

export const MAX_BODY_BYTES = 2048;
/** The inputs of several hours of brisk play. */
export const MAX_GAME_BYTES = 2 ** 19;
export const MAX_MESSAGE_BYTES = 2048;
const MAX_SOCKETS = { player: 10, address: 300 };
export const MAX_ROOMS = 5000;
/** A stall of two seconds lets go of about 45 at once. */
export const MAX_MESSAGES_A_SECOND = 150;

/** How many, in how many seconds. A player meets their own limit first, and then uses up no more of their address's. */
const RATES = {
  requests: { player: [300, 60], address: [6000, 60] },
  newPlayers: { address: [200, 3600] },
  rooms: { player: [30, 600], address: [600, 600] },
  tickets: { player: [60, 600], address: [3000, 600] },
  games: { player: [100, 600], address: [4000, 600] },
  wrongCodes: { player: [20, 600], address: [400, 600] },
} as const satisfies Record<string, Rates>;

type Scope = "player" | "address";
type Rates = Partial<Record<Scope, readonly [number, number]>>;

export interface Caller {
  readonly address: string;
  /** The hash of their token. */
  readonly player: string | null;
  /** True if they ask for a room in which they have a seat. Then nothing that their neighbours do may keep them out. */
  readonly isReturning: boolean;
}

function scopesOf({ isReturning }: Caller): Scope[] {
  return isReturning ? ["player"] : ["player", "address"];
}

export function createLimits() {
  const limiters = new Map<string, RateLimiterMemory>();
  /** By a player's hash or by an address. */
  const sockets = new Map<string | null, number>();

  function limitersFor(name: keyof typeof RATES, caller: Caller) {
    const rates: Rates = RATES[name];
    return scopesOf(caller).flatMap((by) => {
      const [rate, key] = [rates[by], caller[by]];
      if (!rate || key === null) return [];
      const limiter =
        limiters.get(name + by) ?? new RateLimiterMemory({ points: rate[0], duration: rate[1] });
      limiters.set(name + by, limiter);
      return [{ limiter, key }];
    });
  }

  function socketRefusal(caller: Caller): Refusal | undefined {
    const full = scopesOf(caller).find((by) => (sockets.get(caller[by]) ?? 0) >= MAX_SOCKETS[by]);
    return full && (full === "player" ? "tooManyTabs" : "tooManySockets");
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
    /** Why the caller may not open another socket, if they may not. */
    socketRefusal,
    checkSockets(caller: Caller): void {
      const refusal = socketRefusal(caller);
      if (refusal) throw new RefusalError(refusal);
    },
    countSocket({ player, address }: Caller, by: 1 | -1): void {
      for (const key of [player, address]) {
        const open = (sockets.get(key) ?? 0) + by;
        if (open === 0) sockets.delete(key);
        else sockets.set(key, open);
      }
    },
  };
}

export type Limits = ReturnType<typeof createLimits>;
