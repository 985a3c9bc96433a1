// A room of two players and their watchers, with no network and no clock of its own. Times are in ms.

import { listOf } from "../engine/lists.ts";
import type { WellIndex } from "../engine/rules.ts";
import type { Replay } from "../formats/replay.ts";
import { VERSUS } from "../modes/base-rules.ts";
import type { HostedMatch, Verdict } from "./hosted-match.ts";
import {
  hostMatch,
  lockOut,
  markAway,
  matchStateOf,
  replayOfMatch,
  takeInputMessage,
  verdictOfAbsence,
  verdictOfPlay,
  verdictOnLeaving,
} from "./hosted-match.ts";
import { awaySeats, tickAt, updateClock } from "./match-clock.ts";
import type { ClientMessage, MatchResult, ServerMessage } from "./protocol.ts";
import { agreesWith, inputsSoFar, ticksFrom } from "./referee.ts";
import type { Refusal } from "./refusal.ts";
import type { Member, Occupant, Occupants, Player } from "./seating.ts";
import { clearReady, createOccupant, seatFor, seatKeptFor, seatOfMember, seatStateOf } from "./seating.ts";
import { encodeTicks } from "./tick-codec.ts";

const READY_WITHIN = 20_000;
const MAX_IDLE = 1_800_000;
/** Between one member's greetings, and between the times that they are sent the match for a wrong hash. */
const MIN_GAP = 1000;
const MAX_WATCHERS = 60;

/** A room holds one duel at a time. */
const SEATS = listOf(VERSUS.wells, (seat) => seat);

export interface FinishedMatch extends Verdict {
  readonly id: string;
  readonly players: readonly string[];
  readonly isRated: boolean;
  readonly replay: Replay;
}

export interface RoomHost {
  now(): number;
  /** A match's id and its seed. */
  deal(): { readonly id: string; readonly seed: number };
  /** Stores a match, and gives the new ratings if it was rated and stored. Never rejects. */
  store(match: FinishedMatch): Promise<MatchResult["ratings"]>;
  /** False while a fault of the server's own would keep a player from coming back. Never rejects. */
  canAdmit(): Promise<boolean>;
  onDesync(matchId: string, tick: number): void;
}

export class VersusRoom {
  readonly #host: RoomHost;
  readonly #code: string;
  readonly #isRated: boolean;
  readonly #occupants: Occupants;
  readonly #members = new Set<Member>();
  readonly #lastGreeting = new WeakMap<Member, number>();
  readonly #lastSync = new WeakMap<Member, number>();
  #handicap: readonly number[] = SEATS.map(() => 0);
  #tally = SEATS.map(() => 0);
  #match: HostedMatch | null = null;
  /** The ids of the latest match's players. The tally is theirs. */
  #players: readonly string[] = [];
  #activeAt: number;
  #isClosing = false;
  #isJudgingAbsence = false;

  /** With `pairing`, it is the rated room of those two players. */
  constructor(host: RoomHost, code: string, pairing: readonly Player[] | null) {
    this.#host = host;
    this.#code = code;
    this.#isRated = pairing !== null;
    this.#activeAt = host.now();
    this.#occupants = pairing?.map((player) => createOccupant(player, host.now())) ?? SEATS.map(() => null);
  }

  /** True from a match's start until its result has been stored and sent. */
  get isPlaying(): boolean {
    return this.#match !== null && this.#match.result === null;
  }

  /** True once nobody is here, and nobody is expected. */
  get isDeserted(): boolean {
    const isExpected = !this.#isClosing && this.#occupants.some((occupant) => occupant !== null);
    return this.#members.size === 0 && !this.isPlaying && !isExpected;
  }

  hasSeatFor(tokenHash: string): boolean {
    return this.#occupants.some((occupant) => occupant?.player.tokenHash === tokenHash);
  }

  join(member: Member): void {
    const isAway = SEATS.map((seat) => this.isPlaying && this.#match?.clock.isAway[seat] === true);
    const seat = seatFor(this.#occupants, member, isAway, !this.#isRated && !this.isPlaying);
    if (seat === null && this.#members.size >= MAX_WATCHERS + SEATS.length) {
      this.refuse(member, "roomFull");
      return;
    }
    if (seat !== null) this.#sit(member, seat);
    // Only now, so that the match is the first message that it gets: a page sends its inputs on from there.
    this.#members.add(member);
    this.#sync(member);
    this.#broadcastState();
  }

  /** The connection has gone. Its seat is kept. */
  drop(member: Member): void {
    if (!this.#members.delete(member)) return;
    const seat = seatOfMember(this.#occupants, member);
    if (seat !== null) {
      Object.assign(this.#occupants[seat] ?? {}, { member: null, isReady: false, leftAt: this.#host.now() });
      this.#setAway(seat, true);
    }
    this.#broadcastState();
  }

  refuse(member: Member, refusal: Refusal): void {
    member.send(["refused", refusal]);
    this.drop(member);
    member.close();
  }

  receive(member: Member, message: ClientMessage): void {
    if (!this.#members.has(member)) return;
    const seat = seatOfMember(this.#occupants, member);
    const occupant = seat === null ? null : (this.#occupants[seat] ?? null);
    if (message[0] === "ping") this.#pong(member, occupant, message[1], message[2]);
    else if (seat !== null && occupant) this.#receiveFromSeat(member, seat, occupant, message);
  }

  /** Call a few times a second. */
  update(): void {
    const match = this.#match;
    if (match && match.verdict === null) {
      const received = SEATS.map((seat) => ticksFrom(match.referee, seat));
      if (updateClock(match.clock, received, this.#host.now())) this.#broadcastState();
      if (match.clock.since === null) this.#judgeAbsence(match);
    }
    if (!this.isPlaying) this.#updateLobby();
  }

  /** Lets a running match finish, and then sends everyone away. */
  close(): void {
    this.#isClosing = true;
    this.#broadcastState();
  }

  #receiveFromSeat(member: Member, seat: WellIndex, occupant: Occupant, message: ClientMessage): void {
    switch (message[0]) {
      case "inputs":
        if (message[1] === this.#match?.about.number) this.#takeInputs(member, seat, message[2], message[3]);
        break;
      case "hash":
        if (message[1] === this.#match?.about.number) this.#checkHash(member, seat, message[2], message[3]);
        break;
      case "away":
        if (this.#setAway(seat, message[1])) this.#broadcastState();
        break;
      case "ready":
        this.#setReady(occupant, message[1]);
        break;
      case "handicap":
        if (seat === 0) this.#setHandicap(message[1]);
        break;
      case "greet":
        if (this.#isDue(this.#lastGreeting, member)) this.#broadcast(["greet", seat, message[1]]);
        break;
      case "leave":
        if (this.#match) this.#end(verdictOnLeaving(this.#match, seat));
        this.#members.delete(member);
        member.close();
        this.#free([seat]);
        break;
    }
  }

  /** True at most once a second for each member. */
  #isDue(times: WeakMap<Member, number>, member: Member): boolean {
    const isDue = this.#host.now() - (times.get(member) ?? -Infinity) >= MIN_GAP;
    if (isDue) times.set(member, this.#host.now());
    return isDue;
  }

  #pong(member: Member, occupant: Occupant | null, sentAt: number, ping: number): void {
    if (occupant) occupant.ping = ping;
    const clock = this.#match ? tickAt(this.#match.clock, this.#host.now()) : 0;
    member.send(["pong", sentAt, clock, SEATS.map((seat) => this.#occupants[seat]?.ping ?? 0)]);
  }

  #sit(member: Member, seat: WellIndex): void {
    const occupant = this.#occupants[seat] ?? createOccupant(member.player, this.#host.now());
    const before = occupant.member;
    if (member.player.id !== this.#players[seat]) this.#tally = SEATS.map(() => 0);
    this.#occupants[seat] = Object.assign(occupant, { member, player: member.player, tab: member.tab });
    this.#activeAt = this.#host.now();
    if (before === null) return;
    // Whatever the old connection still had on its way is lost, so the match holds until the new one has caught up.
    this.#setAway(seat, true);
    this.refuse(before, "replaced");
  }

  #free(seats: readonly WellIndex[]): void {
    for (const seat of seats) this.#occupants[seat] = null;
    // Nobody starts against a rival whom they have not seen. A rated room never gets another.
    if (!this.#isRated) clearReady(this.#occupants);
    this.#broadcastState();
  }

  #updateLobby(): void {
    const now = this.#host.now();
    const isIdle = now - this.#activeAt > MAX_IDLE;
    if (this.#isClosing || isIdle) {
      for (const member of this.#members) this.refuse(member, isIdle ? "idle" : "closing");
      if (isIdle) this.#occupants.fill(null);
      return;
    }
    for (const seat of SEATS) if (this.#occupants[seat] === null) this.#offerSeat(seat);
    // Lapsed seats are freed together. Otherwise the second player would see the first leave, and rejoin the queue.
    const lapsed = SEATS.filter((seat) => this.#hasLapsed(seat, now));
    if (lapsed.length > 0) this.#free(lapsed);
  }

  #hasLapsed(seat: WellIndex, now: number): boolean {
    const occupant = this.#occupants[seat];
    if (!occupant) return false;
    // A stranger is not kept waiting by someone who has wandered off.
    if (this.#isRated && this.#match === null && !occupant.isReady && now - this.#activeAt > READY_WITHIN)
      return true;
    return occupant.member === null && now - occupant.leftAt > seatKeptFor(seat, this.#isRated);
  }

  /** The watcher who has waited longest takes a free seat. */
  #offerSeat(seat: WellIndex): void {
    const watcher = [...this.#members].find((member) => seatOfMember(this.#occupants, member) === null);
    if (this.#isRated || watcher === undefined) return;
    this.#sit(watcher, seat);
    this.#broadcastState();
  }

  #setHandicap(handicap: readonly number[]): void {
    if (this.#isRated || this.isPlaying) return;
    this.#handicap = handicap;
    // Nobody starts under a handicap that they have not seen.
    clearReady(this.#occupants);
    this.#broadcastState();
  }

  #setReady(occupant: Occupant, isReady: boolean): void {
    if (this.isPlaying || this.#isClosing || occupant.isReady === isReady) return;
    occupant.isReady = isReady;
    const ready = this.#occupants.flatMap((one) => (one?.isReady ? [one] : []));
    if (ready.length === SEATS.length) this.#start(ready);
    this.#broadcastState();
  }

  #start(occupants: readonly Occupant[]): void {
    this.#players = occupants.map(({ player }) => player.id);
    const number = (this.#match?.about.number ?? 0) + 1;
    const names = occupants.map(({ player }) => player.name);
    this.#match = hostMatch(
      { ...this.#host.deal(), number, names, handicap: this.#handicap },
      this.#host.now(),
    );
    clearReady(this.#occupants);
    for (const member of this.#members) this.#sync(member);
  }

  #setAway(seat: WellIndex, isAway: boolean): boolean {
    return this.#match?.verdict === null && markAway(this.#match, seat, isAway, this.#host.now());
  }

  #takeInputs(member: Member, seat: WellIndex, first: number, text: string): void {
    const match = this.#match;
    if (match?.verdict !== null) return;
    const known = ticksFrom(match.referee, seat);
    const fresh = takeInputMessage(match, seat, first, text, this.#host.now());
    if (typeof fresh === "string") {
      this.#end(verdictOnLeaving(match, seat));
      this.refuse(member, fresh);
      return;
    }
    if (fresh.length > 0)
      this.#broadcast(["inputs", seat, known, first === known ? text : encodeTicks(fresh)], member);
    this.#end(verdictOfPlay(match.referee.state));
  }

  #checkHash(member: Member, seat: WellIndex, tick: number, hash: number): void {
    const match = this.#match;
    if (
      match?.verdict !== null ||
      agreesWith(match.referee, seat, tick, hash) ||
      !this.#isDue(this.#lastSync, member)
    )
      return;
    this.#host.onDesync(match.about.id, tick);
    this.#sync(member);
  }

  /** Nobody forfeits until the server has checked that they could have come back. */
  async #judgeAbsence(match: HostedMatch): Promise<void> {
    if (this.#isJudgingAbsence) return;
    this.#isJudgingAbsence = true;
    const away = awaySeats(match.clock);
    if (!(await this.#host.canAdmit())) lockOut(match, away);
    this.#isJudgingAbsence = false;
    const isConnected = SEATS.map((seat) => Boolean(this.#occupants[seat]?.member));
    if (match === this.#match) this.#end(verdictOfAbsence(match, isConnected));
  }

  async #end(verdict: Verdict | null): Promise<void> {
    const match = this.#match;
    if (verdict === null || match?.verdict !== null) return;
    match.verdict = verdict;
    const finished = {
      ...verdict,
      id: match.about.id,
      players: this.#players,
      isRated: this.#isRated,
      replay: replayOfMatch(match),
    };
    const ratings = verdict.places && (await this.#host.store(finished));
    this.#tally = this.#tally.map((wins, seat) => wins + Number(verdict.places?.[seat] === 1));
    for (const seat of SEATS) {
      const [occupant, rated] = [this.#occupants[seat], ratings?.[seat]];
      if (occupant && rated) occupant.player = { ...occupant.player, rating: rated.rating };
    }
    match.result = { ...verdict, ratings };
    this.#activeAt = this.#host.now();
    this.#broadcastState();
  }

  #sync(member: Member): void {
    const match = this.#match;
    const you = seatOfMember(this.#occupants, member);
    // Someone who comes after a match has ended has no part in it, unless they played it.
    if (match === null || (!this.isPlaying && (you === null || this.#players[you] !== member.player.id)))
      return;
    member.send(["match", { ...match.about, you, inputs: inputsSoFar(match.referee) }]);
  }

  #broadcast(message: ServerMessage, except?: Member): void {
    for (const member of this.#members) if (member !== except) member.send(message);
  }

  #broadcastState(): void {
    const seats = this.#occupants.map(seatStateOf);
    const state = {
      code: this.#code,
      isRated: this.#isRated,
      seats,
      handicap: this.#handicap,
      tally: this.#tally,
      watchers: this.#members.size - seats.filter((seat) => seat?.isConnected).length,
      isClosing: this.#isClosing,
      match: this.#match && matchStateOf(this.#match, this.#host.now()),
    };
    for (const member of this.#members)
      member.send(["room", { ...state, you: seatOfMember(this.#occupants, member) }]);
  }
}
