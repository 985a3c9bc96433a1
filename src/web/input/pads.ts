import { signal } from "@preact/signals";
import { listen } from "../listen.ts";
import { createPadReader, type PadReader } from "./pad-reader.ts";
import { deviceInUse, sendDown, sendUp } from "./presses.ts";

// In ms. A pad sends no events, so it is asked: by a timer, because a still menu draws no frames.
const POLL = 16;
const LOOK_FOR_PAD = 250;
const REPEAT_DELAY = 400;
const REPEAT_EVERY = 90;

export const padsPluggedIn = signal(0);

/** The maker's name for the pad that was last used, which tells what is printed on its buttons. */
export const padName = signal("");

/** By the pad's index. */
const readers = new Map<number, PadReader>();
let down: ReadonlySet<string> = new Set();
/** The newest button that is down repeats, as a key does. */
let repeating: { readonly code: string; at: number } | null = null;

function connectedPads(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad): pad is Gamepad => pad?.connected === true);
  } catch {
    // There are none without HTTPS, and none inside another site's frame.
    return [];
  }
}

function codesDown(pad: Gamepad): string[] {
  const read = readers.get(pad.index) ?? createPadReader(pad);
  readers.set(pad.index, read);
  const codes = read(pad);
  if (codes.length > 0 || padName.peek() === "") padName.value = pad.id;
  return codes;
}

/** Sends what has changed since the last call. All pads act as one. */
export function pollPads(): void {
  const pads = connectedPads();
  if (pads.length > padsPluggedIn.peek()) deviceInUse.value = "pad";
  if (pads.length === 0 && deviceInUse.peek() === "pad") deviceInUse.value = "keyboard";
  padsPluggedIn.value = pads.length;
  for (const known of readers.keys()) if (!pads.some(({ index }) => index === known)) readers.delete(known);

  const before = down;
  down = new Set(pads.flatMap(codesDown));
  const now = performance.now();
  for (const code of before) if (!down.has(code)) sendUp({ device: "pad", code });
  // A browser also reports presses that are meant for another window.
  if (!document.hasFocus()) return;
  for (const code of down) {
    if (before.has(code)) continue;
    repeating = { code, at: now + REPEAT_DELAY };
    sendDown({ device: "pad", code }, false);
  }
  if (repeating && down.has(repeating.code) && now >= repeating.at) {
    repeating.at = now + REPEAT_EVERY;
    sendDown({ device: "pad", code: repeating.code }, true);
  }
}

export function watchPads(): void {
  let timer: number | undefined;
  function poll(): void {
    clearTimeout(timer);
    if (!document.hidden) pollPads();
    timer = setTimeout(poll, padsPluggedIn.peek() > 0 ? POLL : LOOK_FOR_PAD);
  }
  listen("gamepadconnected", poll);
  listen("gamepaddisconnected", poll);
  poll();
}
