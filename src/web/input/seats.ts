// Two players at one screen: who has which half of the keyboard, or which pad.

import { signal } from "@preact/signals";
import * as v from "valibot";
import type { Input } from "../../engine/game.ts";
import { itemAt } from "../../engine/lists.ts";
import type { SeatIndex } from "../../modes/seats.ts";
import { type Device, HALVES, PLAYING } from "../settings/bindings.ts";
import { settings } from "../settings/settings.ts";
import { loadForTab, saveForTab } from "../storage/stored.ts";
import type { Press } from "./presses.ts";

const Taken = v.nullable(v.union([v.literal("keyboard"), v.number()]));

/** What each has joined with: the keyboard, or the pad of this index. A seat's keys work in any case. */
export const seatDevices = signal<readonly v.InferOutput<typeof Taken>[]>(
  loadForTab("seats", v.tuple([Taken, Taken])) ?? [null, null],
);
seatDevices.subscribe((taken) => saveForTab("seats", taken));

/** In place of an index: the seat is kept for the next pad to be pressed. */
const LOST_PAD = -1;

export function clearSeats(): void {
  seatDevices.value = [null, null];
}

export function unseatPad(index: number): void {
  seatDevices.value = HALVES.map((seat) =>
    seatDevices.peek()[seat] === index ? LOST_PAD : (seatDevices.peek()[seat] ?? null),
  );
}

export function deviceOf(seat: SeatIndex): Device {
  return typeof seatDevices.value[seat] === "number" && seatDevices.value[seat] !== LOST_PAD
    ? "pad"
    : "keyboard";
}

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
  return HALVES.find((seat) =>
    press.device === "pad" ? seatDevices.peek()[seat] === press.pad : inputOf(seat, press),
  );
}

export function meaningOf(press: Press): { readonly seat: SeatIndex; readonly input: Input } | undefined {
  const seat = seatOf(press);
  const input = seat === undefined ? undefined : inputOf(seat, press);
  return seat === undefined || input === undefined ? undefined : { seat, input };
}

/** A key claims its own seat, and a pad the first that is free. True if the press has seated someone. */
export function takeSeat(press: Press): boolean {
  const taken = seatDevices.peek();
  const own = seatOf(press);
  if (press.pad !== undefined) {
    const free =
      own === undefined
        ? (HALVES.find((seat) => taken[seat] === LOST_PAD) ?? HALVES.find((seat) => taken[seat] === null))
        : undefined;
    if (free !== undefined)
      seatDevices.value = HALVES.map((seat) => (seat === free ? (press.pad ?? null) : (taken[seat] ?? null)));
    return free !== undefined;
  }
  if (own === undefined || taken[own] === "keyboard") return false;
  // A pad that came first moves over, if it can, since keys cannot.
  const neighbour = taken[own === 0 ? 1 : 0];
  if (taken[own] !== null && neighbour !== null) return false;
  seatDevices.value = HALVES.map((seat) => (seat === own ? "keyboard" : (neighbour ?? taken[own] ?? null)));
  return true;
}
