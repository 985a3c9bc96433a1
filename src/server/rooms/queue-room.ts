import { pairWaiters, type Waiter } from "../../online/pairing.ts";
import type { ClientMessage, ServerMessage } from "../../online/protocol.ts";
import type { Member, Player } from "../../online/seating.ts";
import { GuardedRoom } from "./guarded-room.ts";

export interface QueueServices {
  readonly isReady: boolean;
  readonly currentQueue: string | undefined;
  openRatedRoom(pairing: readonly Player[]): Promise<string>;
}

/** Everyone who is waiting for a quick match, from every process. */
export class QueueRoom extends GuardedRoom {
  /** By player, so that two tabs of one player never meet. */
  readonly #waiting = new Map<string, Waiter & { readonly member: Member }>();
  #countSent = -1;
  #services!: QueueServices;

  override onCreate({ services }: { readonly services: QueueServices }): void {
    this.#services = services;
    this.startUpdates();
  }

  override onBeforeShutdown(): void {
    for (const { member } of this.#waiting.values()) member.send(["refused", "closing"]);
    this.disconnect();
  }

  protected onMember(member: Member): void {
    const before = this.#waiting.get(member.player.id)?.member;
    this.#waiting.set(member.player.id, { member, player: member.player, since: performance.now() });
    before?.send(["refused", "replaced"]);
    before?.close();
    this.#countSent = -1;
  }

  protected onMemberGone(member: Member): void {
    if (this.#waiting.get(member.player.id)?.member === member) this.#waiting.delete(member.player.id);
  }

  protected onMemberMessage(member: Member, message: ClientMessage): void {
    if (message[0] === "ping") member.send(["pong", message[1], 0, []]);
  }

  protected onUpdate(): void {
    if (this.#waiting.size === 0) return;
    const { isReady, currentQueue } = this.#services;
    // Without Redis, a pair might not reach their room, so they wait.
    if (isReady && currentQueue === this.roomId) this.#pair();
    else if (isReady) this.#sendAway();
    if (this.#waiting.size === this.#countSent) return;
    this.#countSent = this.#waiting.size;
    for (const { member } of this.#waiting.values()) member.send(["waiting", this.#countSent - 1]);
  }

  /** Another process's queue has taken over. A page that is refused asks again, and is sent to that one. */
  #sendAway(): void {
    for (const { member } of this.#waiting.values()) {
      member.send(["refused", "unavailable"]);
      member.close();
    }
    this.#waiting.clear();
  }

  #pair(): void {
    for (const pair of pairWaiters([...this.#waiting.values()], performance.now())) {
      for (const { player } of pair) this.#waiting.delete(player.id);
      this.#startMatch(pair.map(({ member }) => member));
    }
  }

  async #startMatch(members: readonly Member[]): Promise<void> {
    const message = await this.#services.openRatedRoom(members.map(({ player }) => player)).then(
      (code): ServerMessage => ["matched", code],
      (): ServerMessage => ["refused", "unavailable"],
    );
    for (const member of members) {
      member.send(message);
      member.close();
    }
  }
}
