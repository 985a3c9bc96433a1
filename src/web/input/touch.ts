import { type Controls, dragDown, tap } from "../../runner/controls.ts";
import { type Dispose, disposeAll, listen } from "../browser/events.ts";
import { settings } from "../storage/settings.ts";
import { endGesture, type Gesture, moveGesture, type Spot, type Stroke, startGesture } from "./gestures.ts";
import { deviceInUse } from "./presses.ts";

/** In CSS pixels. The cells of a small well are finer than a finger can be. */
const MIN_STEP = 24;

const INPUTS = { left: "left", right: "right", tap: "cycleUp", flickUp: "cycleDown" } as const;

/** What a finger works. */
export interface TouchTarget {
  readonly seats: readonly Controls[];
  /** Counts the pieces that have locked in their well. */
  readonly pieces: () => number;
}

interface Finger {
  readonly target: TouchTarget;
  readonly gesture: Gesture;
  /** How many pieces had locked when it came down. */
  readonly pieces: number;
}

export function watchTouch(): void {
  if (matchMedia("(pointer: coarse)").matches) deviceInUse.value = "touch";
  listen("pointerdown", ({ pointerType }) => {
    deviceInUse.value = pointerType === "mouse" ? "keyboard" : "touch";
  });
}

/**
 * After a fast stroke Chromium flings, even where nothing can scroll, and spends the next tap on stopping the fling.
 * This keeps from it the strokes that start on `surface`, but for those on a button that waits for a click.
 */
export function stopFlings(surface: string): Dispose {
  function keepStroke(event: TouchEvent): void {
    const { target, cancelable } = event;
    if (!cancelable || !(target instanceof Element) || target.closest("button:not(.touch-buttons *)")) return;
    if (target.closest(surface)) event.preventDefault();
  }
  return listen("touchmove", keepStroke, { passive: false });
}

function spotOf({ clientX, clientY, timeStamp }: PointerEvent): Spot {
  return { x: clientX, y: clientY, time: timeStamp };
}

/** A finger plays anywhere but on a button, so that it need not cover the well. The mouse plays on the well. */
function startsGesture({ target, button, pointerType }: PointerEvent): boolean {
  if (button !== 0 || !(target instanceof Element) || target.closest("button")) return false;
  return pointerType !== "mouse" || target.closest(".well") !== null;
}

/** Gives each finger to the target where it comes down. `cell` is a cell's width in CSS pixels. */
export function bindTouch(targetAt: (x: number) => TouchTarget, cell: () => number): Dispose {
  const fingers = new Map<number, Finger>();

  function follow(event: PointerEvent, read: (gesture: Gesture, spot: Spot) => Stroke[]): void {
    const finger = fingers.get(event.pointerId);
    if (finger === undefined) return;
    const { seats, pieces } = finger.target;
    for (const stroke of read(finger.gesture, spotOf(event))) {
      for (const controls of seats) {
        if (stroke !== "down" && stroke !== "flickDown") tap(controls, INPUTS[stroke]);
        // A finger's drop is spent with its piece, so the end of a long swipe does not drop the next.
        else if (finger.pieces !== pieces()) continue;
        else if (stroke === "down") dragDown(controls);
        else tap(controls, "hardDrop");
      }
    }
  }

  return disposeAll(
    listen("pointerdown", (event) => {
      if (!startsGesture(event)) return;
      const gesture = startGesture(
        spotOf(event),
        (100 * Math.max(cell(), MIN_STEP)) / settings.peek().dragSensitivity,
      );
      const target = targetAt(event.clientX);
      fingers.set(event.pointerId, { target, gesture, pieces: target.pieces() });
    }),
    listen("pointermove", (event) => follow(event, moveGesture)),
    listen("pointerup", (event) => {
      follow(event, endGesture);
      fingers.delete(event.pointerId);
    }),
    listen("pointercancel", ({ pointerId }) => fingers.delete(pointerId)),
    stopFlings(".play-area"),
    // A long press would open it.
    listen("contextmenu", (event) => deviceInUse.peek() === "touch" && event.preventDefault()),
  );
}
