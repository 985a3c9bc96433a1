// The other processes, reached through Redis's publish and subscribe. Nothing is stored in Redis, so it has nothing
// to lose or to bring back stale: a process that connects, for the first time or again, subscribes and sends heartbeats.

import { randomUUID } from "node:crypto";
import { setTimeout } from "node:timers/promises";
import { Redis } from "ioredis";
import { PROTOCOL } from "../../online/protocol.ts";
import { type Refusal, RefusalError } from "../../online/refusal.ts";
import { withDeadline } from "../deadline.ts";
import { createFaultLog, log } from "../log.ts";

const HEARTBEAT_MS = 1000;
const MAX_MISSED_BEATS = 3;
const RECONNECT_MS = 500;
/** A process that has just connected waits this long, so that it has heard from the others. */
const WARM_UP_MS = 1500;
/** A process that is silent for this long is given no work, and a request to it fails. */
const MAX_SILENCE_MS = 3000;
/** After this long it is taken to have died, and not to be reconnecting. */
const FORGET_AFTER_MS = 6000;

/** Processes with different protocols do not hear each other's heartbeats, and so share no queue. */
const HEARTBEATS = `heartbeats:${PROTOCOL}`;

type Reply = { readonly answer?: unknown; readonly refusal?: Refusal };

type Message<Status, Request> =
  | { readonly kind: "heartbeat"; readonly from: string; readonly status: Status | null }
  | { readonly kind: "request"; readonly from: string; readonly id: string; readonly request: Request }
  | { readonly kind: "reply"; readonly id: string; readonly reply: Reply };

/** What this process offers to the others. */
interface Own<Status, Request> {
  /** Null while it takes no work. */
  status(): Status | null;
  answer(request: Request): unknown;
}

export class Peers<Status, Request> {
  readonly #id = randomUUID();
  readonly #own: Own<Status, Request>;
  readonly #publisher: Redis;
  readonly #subscriber: Redis;
  /** Channels are shared by all of a server's databases, so their names begin with the database's number. */
  readonly #prefix: string;
  readonly #topics = new Set([HEARTBEATS, this.#id]);
  /** Takes the reply to each request that is under way, by its id. */
  readonly #pending = new Map<string, (reply: Reply) => void>();
  readonly #others = new Map<string, { readonly status: Status | null; readonly heardAt: number }>();
  readonly #faults = createFaultLog("Redis is back");
  /** Since when its own heartbeats have been coming back, which shows that both connections work. */
  #connectedAt: number | null = null;
  /** The heartbeats that have been due since one last came back. A count does not grow while this process stalls. */
  #missedBeats = 0;

  constructor(url: string, own: Own<Status, Request>) {
    this.#own = own;
    this.#publisher = this.#connect(url);
    this.#subscriber = this.#connect(url);
    this.#prefix = `columnas:${this.#publisher.options.db}:`;
    this.#subscriber.on("ready", () => this.#subscribe([...this.#topics]));
    this.#subscriber.on("message", (_, text) => this.#receive(text));
    setInterval(() => this.#update(), HEARTBEAT_MS);
  }

  get isReady(): boolean {
    return this.#connectedAt !== null && performance.now() - this.#connectedAt >= WARM_UP_MS;
  }

  /** Waits for the first try at connecting. Gives its fault, or null if it worked. The tries go on either way. */
  async firstTry(): Promise<string | null> {
    while (!this.isReady && this.#faults.current === null) await setTimeout(50);
    return this.#faults.current;
  }

  /** The statuses of the other processes that take work. */
  statuses(): Status[] {
    const isAlive = (heardAt: number) => performance.now() - heardAt < MAX_SILENCE_MS;
    return [...this.#others.values()].flatMap(({ status, heardAt }) =>
      status && isAlive(heardAt) ? [status] : [],
    );
  }

  listen(topic: string): void {
    this.#topics.add(topic);
    if (this.#subscriber.status === "ready") this.#subscribe([topic]);
  }

  stopListening(topic: string): void {
    this.#topics.delete(topic);
    // A connection that has failed has no subscriptions left.
    this.#subscriber.unsubscribe(this.#prefix + topic).catch(() => undefined);
  }

  /** Asks the process that listens to this topic. Gives undefined if none does just now. */
  async ask(topic: string, request: Request): Promise<unknown> {
    if (!this.isReady) throw new RefusalError("unavailable");
    const id = randomUUID();
    const replied = new Promise<Reply>((resolve, reject) => {
      this.#pending.set(id, resolve);
      this.#publish(topic, { kind: "request", from: this.#id, id, request }).then(
        (listeners) => listeners === 0 && resolve({}),
        reject,
      );
    });
    const { answer, refusal } = await withDeadline(replied, MAX_SILENCE_MS).finally(() =>
      this.#pending.delete(id),
    );
    if (refusal) throw new RefusalError(refusal);
    return answer;
  }

  /** Waits until each other process has been heard from or has died. One that was reconnecting then listens again. */
  async waitForAll(): Promise<void> {
    const start = performance.now();
    while (this.isReady && [...this.#others.values()].some(({ heardAt }) => heardAt < start))
      await setTimeout(100);
  }

  /** Call when the status has changed in a way that cannot wait for the next heartbeat. */
  sendHeartbeat(): void {
    if (this.#publisher.status !== "ready" || this.#subscriber.status !== "ready") return;
    this.#publish(HEARTBEATS, { kind: "heartbeat", from: this.#id, status: this.#own.status() }).catch(
      (error) => this.#noteFault(error),
    );
  }

  /** Commands fail while the connection is down, and are never sent late. */
  #connect(url: string): Redis {
    return new Redis(url, {
      retryStrategy: () => RECONNECT_MS,
      enableOfflineQueue: false,
      autoResendUnfulfilledCommands: false,
      autoResubscribe: false,
    })
      .on("error", (error) => this.#noteFault(error))
      .on("ready", () => {
        this.#missedBeats = 0;
      })
      .on("close", () => {
        this.#connectedAt = null;
      });
  }

  /** Only the message is logged, since the error of a refused password holds that password. */
  #noteFault({ message, name }: Error): void {
    if (/WRONGPASS|NOAUTH/.test(message)) this.#faults.report("the Redis password is wrong or missing");
    else this.#faults.report(`Redis cannot be used: ${message || name}`);
  }

  #subscribe(topics: readonly string[]): void {
    this.#subscriber
      .subscribe(...topics.map((topic) => this.#prefix + topic))
      .catch((error) => this.#noteFault(error));
  }

  #publish(topic: string, message: Message<Status, Request>): Promise<number> {
    return this.#publisher.publish(this.#prefix + topic, JSON.stringify(message));
  }

  #update(): void {
    const now = performance.now();
    // A Redis that has hung, or whose machine has vanished, closes no connection.
    if (++this.#missedBeats > MAX_MISSED_BEATS) {
      this.#missedBeats = 0;
      this.#connectedAt = null;
      this.#faults.report(this.#faults.current ?? "Redis does not answer");
      for (const connection of [this.#publisher, this.#subscriber]) connection.disconnect(true);
      return;
    }
    // Silence counts only while this process could have heard.
    for (const [id, { heardAt }] of this.#others)
      if (now - Math.max(heardAt, this.#connectedAt ?? now) > FORGET_AFTER_MS) this.#others.delete(id);
    this.sendHeartbeat();
  }

  async #receive(text: string): Promise<void> {
    const message: Message<Status, Request> = JSON.parse(text);
    if (message.kind === "reply") {
      this.#pending.get(message.id)?.(message.reply);
    } else if (message.kind === "request") {
      await this.#publish(message.from, {
        kind: "reply",
        id: message.id,
        reply: await this.#replyTo(message.request),
      });
    } else if (message.from === this.#id) {
      this.#missedBeats = 0;
      this.#connectedAt ??= performance.now();
      this.#faults.clear();
    } else {
      this.#others.set(message.from, { status: message.status, heardAt: performance.now() });
    }
  }

  async #replyTo(request: Request): Promise<Reply> {
    try {
      return { answer: await this.#own.answer(request) };
    } catch (error) {
      if (error instanceof RefusalError) return { refusal: error.refusal };
      log.error({ err: error }, "another process's request failed");
      return { refusal: "unavailable" };
    }
  }
}
