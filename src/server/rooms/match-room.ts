import { randomInt, randomUUID } from "node:crypto";
import { setTimeout } from "node:timers/promises";
import { matchMaker } from "@colyseus/core";
import { MAX_SEED } from "../../engine/random.ts";
import { makeReplayFile } from "../../formats/replay-file.ts";
import type { ClientMessage, MatchResult } from "../../online/protocol.ts";
import { type FinishedMatch, type RoomHost, VersusRoom } from "../../online/room.ts";
import { CODE_LENGTH, CODE_LETTERS } from "../../online/room-code.ts";
import type { Member, Player } from "../../online/seating.ts";
import type { Store } from "../database/store.ts";
import { log } from "../log.ts";
import { metrics } from "../metrics.ts";
import { GuardedRoom } from "./guarded-room.ts";

/** A result is worth waiting for through a short fault of the database. */
const STORE_TRIES = 5;
const STORE_RETRY_MS = 1000;
/** The host's socket has this long to open. */
const FIRST_JOIN_MS = 20_000;

export interface MatchServices extends Pick<RoomHost, "canAdmit"> {
  readonly store: Store;
  /** Every process can find a match by its id, from the one call until the other. */
  addId(id: string): void;
  removeId(id: string): void;
}

export interface MatchRoomOptions {
  readonly services: MatchServices;
  readonly pairing: readonly Player[] | null;
}

function randomCode(): string {
  return Array.from({ length: CODE_LENGTH }, () => CODE_LETTERS.charAt(randomInt(CODE_LETTERS.length))).join(
    "",
  );
}

async function storeWithRetries(
  store: Store,
  { replay, ...match }: FinishedMatch,
): Promise<MatchResult["ratings"]> {
  for (let tries = 1; tries <= STORE_TRIES; tries++) {
    try {
      const ratings = await store("storeMatch", {
        ...match,
        replayFile: makeReplayFile(replay),
      });
      metrics.matches.inc({ rated: String(ratings !== null) });
      log.info(
        { match: match.id, places: match.places, isForfeit: match.isForfeit, ticks: replay.ticks },
        "match stored",
      );
      return ratings;
    } catch (error) {
      log.error({ err: error, match: match.id, tries }, "a match could not be stored");
      if (tries < STORE_TRIES) await setTimeout(STORE_RETRY_MS);
    }
  }
  return null;
}

/** Puts a `VersusRoom` on the network. It has no `maxClients`, since watchers could fill it and keep a player out. */
export class MatchRoom extends GuardedRoom {
  #services!: MatchServices;
  #room!: VersusRoom;
  #runningMatch: string | null = null;
  #keepUntil = performance.now() + FIRST_JOIN_MS;

  override onCreate({ pairing, services }: MatchRoomOptions): void {
    const host: RoomHost = {
      now: () => performance.now(),
      deal: () => this.#deal(),
      store: (match) => storeWithRetries(services.store, match),
      canAdmit: () => services.canAdmit(),
      onDesync(match, tick) {
        metrics.desyncs.inc();
        log.warn({ match, tick }, "a client's hash differed, and it was sent the match again");
      },
    };
    this.roomId = randomCode();
    this.#services = services;
    this.#room = new VersusRoom(host, this.roomId, pairing);
    metrics.rooms.inc();
    this.startUpdates();
    // Colyseus tells only the rooms that were open as the shutdown began, and then waits for all.
    if (matchMaker.state === matchMaker.MatchMakerState.SHUTTING_DOWN) this.onBeforeShutdown();
  }

  hasSeatFor(tokenHash: string): boolean {
    return this.#room.hasSeatFor(tokenHash);
  }

  override onBeforeShutdown(): void {
    this.#keepUntil = 0;
    this.#room.close();
  }

  override onDispose(): void {
    super.onDispose();
    metrics.rooms.dec();
  }

  protected onMember(member: Member): void {
    this.#room.join(member);
  }

  protected onMemberGone(member: Member): void {
    this.#room.drop(member);
  }

  protected onMemberMessage(member: Member, message: ClientMessage): void {
    this.#room.receive(member, message);
  }

  protected onUpdate(): void {
    this.#room.update();
    if (!this.#room.isPlaying) this.#setRunningMatch(null);
    if (this.#room.isDeserted && performance.now() > this.#keepUntil) this.disconnect();
  }

  #deal(): ReturnType<RoomHost["deal"]> {
    const id = randomUUID();
    this.#setRunningMatch(id);
    return { id, seed: randomInt(MAX_SEED + 1) };
  }

  #setRunningMatch(id: string | null): void {
    if (this.#runningMatch !== null) this.#services.removeId(this.#runningMatch);
    if (id !== null) this.#services.addId(id);
    this.#runningMatch = id;
  }
}
