// Several people at one screen: who has which half of the keyboard, or which pad.

import { signal } from "@preact/signals";
import * as v from "valibot";
import type { Input } from "../../engine/game.ts";
import { itemAt, listOf } from "../../engine/lists.ts";
import type { SeatIndex } from "../../modes/seats.ts";
import { type Device, HALVES, PLAYING } from "../storage/bindings.ts";
import { settings } from "../storage/settings.ts";
import { loadForTab, saveForTab } from "../storage/stored.ts";
import type { Press } from "./presses.ts";

const Taken = v.nullable(v.union([v.literal("keyboard"), v.number()]));

/** By seat: the keyboard, the pad of this index, or null. The first two seats' keys work in any case. */
export const seatDevices = signal(loadForTab("seats", v.array(Taken)) ?? []);
seatDevices.subscribe((taken) => saveForTab("seats", taken));

/** In place of an index: the seat is kept for the next pad to be pressed. */
const LOST_PAD = -1;

/** Frees every seat from this one on. */
export function clearSeats(from: SeatIndex = 0): void {
  seatDevices.value = seatDevices.peek().slice(0, from);
}

export function unseatPad(index: number): void {
  seatDevices.value = seatDevices.peek().map((device) => (device === index ? LOST_PAD : device));
}

export function hasJoined(seat: SeatIndex): boolean {
  return seatDevices.value[seat] != null;
}

export function deviceOf(seat: SeatIndex): Device {
  const device = seatDevices.value[seat];
  const hasPad = typeof device === "number" && device !== LOST_PAD;
  return hasPad || seat >= HALVES.length ? "pad" : "keyboard";
}

/** Every pad after the first has the second one's buttons. */
export function codesOf(seat: SeatIndex, device: Device, input: Input): readonly string[] {
  const { halves, pad, secondPad } = settings.value;
  return device === "keyboard"
    ? halves[`${itemAt(HALVES, seat)}.${input}`]
    : (seat === 0 ? pad : secondPad)[input];
}

function inputOf(seat: SeatIndex, { device, code }: Press): Input | undefined {
  return PLAYING.find((input) => codesOf(seat, device, input).includes(code));
}

function seatOf(press: Press): SeatIndex | undefined {
  if (press.pad === undefined) return HALVES.find((seat) => inputOf(seat, press));
  const seat = seatDevices.peek().indexOf(press.pad);
  return seat < 0 ? undefined : seat;
}

export function meaningOf(press: Press): { readonly seat: SeatIndex; readonly input: Input } | undefined {
  const seat = seatOf(press);
  const input = seat === undefined ? undefined : inputOf(seat, press);
  return seat === undefined || input === undefined ? undefined : { seat, input };
}

/** A key claims its own seat, and a pad the first of these seats that is free. True if the press has seated someone. */
export function takeSeat(press: Press, seats: number): boolean {
  const taken = listOf(seats, (seat) => seatDevices.peek()[seat] ?? null);
  const own = seatOf(press);
  if (press.pad !== undefined) {
    const free = taken.indexOf(taken.includes(LOST_PAD) ? LOST_PAD : null);
    if (free < 0 || (own !== undefined && own < seats)) return false;
    seatDevices.value = taken.with(free, press.pad);
    return true;
  }
  if (own === undefined || taken[own] === "keyboard") return false;
  // A pad that came first moves to a free seat, since keys cannot.
  const [pad = null, free] = [taken[own], taken.indexOf(null)];
  if (free < 0) return false;
  seatDevices.value = taken.with(free, pad).with(own, "keyboard");
  return true;
}
