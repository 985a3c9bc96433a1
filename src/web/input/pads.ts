import { signal } from "@preact/signals";
import { listen } from "../browser/events.ts";
import { createPadReader, type PadReader } from "./pad-reader.ts";
import { deviceInUse, idOf, type Press, sendDown, sendUp } from "./presses.ts";
import { unseatPad } from "./seats.ts";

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
let down: ReadonlyMap<string, Press> = new Map();
/** The newest button that is down repeats, as a key does. */
let repeating: { readonly press: Press; at: number } | null = null;

function connectedPads(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad): pad is Gamepad => pad?.connected === true);
  } catch {
    // A browser gives no pads without HTTPS, or inside another site's frame.
    return [];
  }
}

function pressesDown(pad: Gamepad): Press[] {
  const read = readers.get(pad.index) ?? createPadReader(pad);
  readers.set(pad.index, read);
  const codes = read(pad);
  if (codes.length > 0 || padName.peek() === "") padName.value = pad.id;
  return codes.map((code) => ({ device: "pad", code, pad: pad.index }));
}

/** Sends what has changed since the last call. */
function pollPads(): void {
  const pads = connectedPads();
  if (pads.length > padsPluggedIn.peek()) deviceInUse.value = "pad";
  if (pads.length === 0 && deviceInUse.peek() === "pad") deviceInUse.value = "keyboard";
  padsPluggedIn.value = pads.length;

  const before = down;
  down = new Map(pads.flatMap(pressesDown).map((press) => [idOf(press), press]));
  const now = performance.now();
  for (const [id, press] of before) if (!down.has(id)) sendUp(press);
  for (const known of readers.keys()) {
    if (pads.some(({ index }) => index === known)) continue;
    readers.delete(known);
    unseatPad(known);
  }
  // A browser also reports presses that are meant for another window.
  if (!document.hasFocus()) return;
  for (const [id, press] of down) {
    if (before.has(id)) continue;
    repeating = { press, at: now + REPEAT_DELAY };
    sendDown(press, false);
  }
  if (repeating && down.has(idOf(repeating.press)) && now >= repeating.at) {
    repeating.at = now + REPEAT_EVERY;
    sendDown(repeating.press, true);
  }
}

/** For each frame of a game. Asking costs time, so finding a first pad is left to the timer. */
export function pollPadsInUse(): void {
  if (padsPluggedIn.peek() > 0) pollPads();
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
