import { signal } from "@preact/signals";
import { createEmitter, type Dispose } from "../browser/events.ts";
import { type Command, commandOf, type Device, PAD } from "../storage/bindings.ts";
import { changeSettings, settings } from "../storage/settings.ts";
import { guardAgainst, isStray } from "./stray-presses.ts";

/** A key of the keyboard, or a button of a pad. */
export interface Press {
  readonly device: Device;
  readonly code: string;
  /** The index of its pad. */
  readonly pad?: number;
}

/** Tells one pad's button from the same one on another. */
export function idOf({ code, pad }: Press): string {
  return `${code} ${pad}`;
}

export interface Receiver {
  /** True if it has a use for the press. */
  down(press: Press, isRepeat: boolean): boolean;
  up?(press: Press): void;
  /** The receiver that was over this one has gone. */
  uncovered?(): void;
}

/** The device that was touched last. The hints on screen are for it. */
export const deviceInUse = signal<Device | "touch">("keyboard");

/** A double press of one of these would also act on the screen that the first press opens. */
const ACCEPTS = ["Enter", "Space", PAD.south];

let receivers: readonly Receiver[] = [];
const held = new Map<string, Press>();

/** Fires as a key or a button goes down or comes up, even one that is ignored as stray. */
export const heldChanged = createEmitter();

/** Only the newest receiver gets presses, so a dialog shuts off the screen under it. */
export function receive(receiver: Receiver): Dispose {
  receivers = [receiver, ...receivers];
  guardAgainst("repeat");
  return () => {
    receivers = receivers.filter((other) => other !== receiver);
    guardAgainst("repeat");
    const [under] = receivers;
    // Wait until the page has finished changing, since that may remove the receiver underneath too.
    queueMicrotask(() => under === receivers[0] && under?.uncovered?.());
  };
}

/** True if anything had a use for it. Mute works on any screen that has no use of its own for that key. */
export function sendDown(press: Press, isRepeat: boolean): boolean {
  deviceInUse.value = press.device;
  held.set(idOf(press), press);
  if (!isRepeat) heldChanged.emit();
  if (!isRepeat && isStray(idOf(press), !ACCEPTS.includes(press.code))) return true;
  if (receivers[0]?.down(press, isRepeat)) return true;
  if (commandFor(press) !== "mute") return false;
  if (!isRepeat) changeSettings({ muted: !settings.value.muted });
  return true;
}

export function sendUp(press: Press): void {
  held.delete(idOf(press));
  heldChanged.emit();
  receivers[0]?.up?.(press);
}

/** The presses that are held, oldest first. A key that went down on one screen is still known on the next. */
export function heldPresses(): Press[] {
  return [...held.values()];
}

/** The command that the player's bindings give to this press. */
export function commandFor({ device, code }: Press): Command | undefined {
  return commandOf(settings.peek()[device], code);
}
