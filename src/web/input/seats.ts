// Two players at one screen: who has which half of the keyboard, or which pad.
import { signal } from "@preact/signals";
import * as v from "valibot";
import type { Input } from "../../engine/game.ts";
import { eachSeat, otherSeat, SEATS } from "../../engine/match.ts";
import type { Pair, Seat } from "../../engine/rules.ts";
import { settings } from "../storage/settings.ts";
import { notedForReload, noteForReload } from "../storage/stored.ts";
import { type Device, PLAYING } from "./bindings.ts";
import type { Press } from "./presses.ts";

const Taken = v.nullable(v.union([v.literal("keyboard"), v.number()]));

/** What each has joined with: the keyboard, or the pad of this index. A seat's keys work in any case. */
export const seats = signal<Pair<v.InferOutput<typeof Taken>>>(
  notedForReload("seats", v.tuple([Taken, Taken])) ?? [null, null],
);
seats.subscribe((taken) => noteForReload("seats", taken));

/** In place of an index: the seat is kept for the next pad to be pressed. */
const LOST_PAD = -1;

export function clearSeats(): void {
  seats.value = [null, null];
}

export function unseatPad(index: number): void {
  seats.value = eachSeat((seat) => (seats.peek()[seat] === index ? LOST_PAD : seats.peek()[seat]));
}

export function deviceOf(seat: Seat): Device {
  return typeof seats.value[seat] === "number" && seats.value[seat] !== LOST_PAD ? "pad" : "keyboard";
}

export function codesOf(seat: Seat, device: Device, input: Input): readonly string[] {
  const { halves, pad, secondPad } = settings.value;
  return device === "keyboard" ? halves[`${seat}.${input}`] : (seat === 0 ? pad : secondPad)[input];
}

function inputOf(seat: Seat, { device, code }: Press): Input | undefined {
  return PLAYING.find((input) => codesOf(seat, device, input).includes(code));
}

function seatOf(press: Press): Seat | undefined {
  return SEATS.find((seat) =>
    press.device === "pad" ? seats.peek()[seat] === press.pad : inputOf(seat, press),
  );
}

export function meaningOf(press: Press): { readonly seat: Seat; readonly input: Input } | undefined {
  const seat = seatOf(press);
  const input = seat === undefined ? undefined : inputOf(seat, press);
  return seat === undefined || input === undefined ? undefined : { seat, input };
}

/** A key claims its own seat, and a pad the first that is free. True if the press has seated someone. */
export function takeSeat(press: Press): boolean {
  const taken = seats.peek();
  const own = seatOf(press);
  if (press.pad !== undefined) {
    const free =
      own === undefined
        ? (SEATS.find((seat) => taken[seat] === LOST_PAD) ?? SEATS.find((seat) => taken[seat] === null))
        : undefined;
    if (free !== undefined)
      seats.value = eachSeat((seat) => (seat === free ? (press.pad ?? null) : taken[seat]));
    return free !== undefined;
  }
  if (own === undefined || taken[own] === "keyboard") return false;
  // A pad that came first moves over, if it can, since keys cannot.
  const neighbour = taken[otherSeat(own)];
  if (taken[own] !== null && neighbour !== null) return false;
  seats.value = eachSeat((seat) => (seat === own ? "keyboard" : (neighbour ?? taken[own])));
  return true;
}
