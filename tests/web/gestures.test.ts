import { expect, test } from "vitest";
import { endGesture, moveGesture, startGesture } from "../../src/web/input/gestures.ts";

const CELL = 30;

/** Each leg is a distance across, a distance down, and the ms that it takes. */
function strokesOf(...legs) {
  let spot = { x: 0, y: 0, time: 0 };
  const gesture = startGesture(spot, CELL);
  const strokes = legs.flatMap(([across, down, ms]) => {
    const moves = Math.ceil(ms / 16);
    return Array.from({ length: moves }, () => {
      spot = { x: spot.x + across / moves, y: spot.y + down / moves, time: spot.time + ms / moves };
      // A finger at rest sends nothing.
      return across === 0 && down === 0 ? [] : moveGesture(gesture, spot);
    }).flat();
  });
  return [...strokes, ...endGesture(gesture, spot)].join(" ");
}

test.each([
  ["a tap", [[0, 0, 80]], "tap"],
  ["a tap that slips a little", [[10, 10, 80]], "tap"],
  ["a long press", [[0, 0, 900]], ""],
  ["a drag of three cells", [[90, 0, 400]], "right right right"],
  ["the same in one jump", [[-90, 0, 10]], "left left left"],
  ["a drag that sags", [[-120, 50, 500]], "left left left left"],
  [
    "a drag out and back, which is no tap",
    [
      [30, 0, 100],
      [-30, 0, 100],
    ],
    "right left",
  ],
  [
    "a finger that trembles between two cells",
    [
      [21, 0, 99],
      [-5, 0, 50],
      [5, 0, 50],
      [-5, 0, 50],
    ],
    "right",
  ],
  ["a slow drag down", [[0, 90, 600]], "down down down"],
  ["a drag down that drifts", [[45, 120, 800]], "down down down down"],
  [
    "a quick drag down that stops before it lifts",
    [
      [0, 90, 60],
      [0, 0, 200],
    ],
    "down down down",
  ],
  ["a flick", [[20, 90, 60]], "down down down flickDown"],
  [
    "a flick after a rest",
    [
      [0, 0, 700],
      [0, 70, 50],
    ],
    "down down flickDown",
  ],
  [
    "a drag across, then a flick",
    [
      [60, 0, 300],
      [0, 70, 50],
    ],
    "right right down down flickDown",
  ],
  ["a short, sharp flick", [[0, 50, 48]], "down flickDown"],
  ["a brisk drag down that lifts on the move", [[0, 180, 300]], "down down down down down down"],
  [
    "a flick that starts with a hook",
    [
      [22, 12, 32],
      [13, 108, 48],
    ],
    "down down down down flickDown",
  ],
  ["a quick nudge of most of a cell", [[22, 0, 32]], "right"],
  ["a flick up", [[10, -80, 60]], "flickUp"],
  ["a slow drag up", [[0, -80, 600]], ""],
])("%s", (_, legs, strokes) => {
  expect(strokesOf(...legs)).toBe(strokes);
});
