const SPEAKER = "M-8-3v6h3l5 4.5v-15L-5-3z";
const FINGERTIP = "M-2.2 0a2.2 2.2 0 1 0 4.4 0a2.2 2.2 0 1 0-4.4 0";

/** Strokes in a square from -10 to 10. */
const PATHS = {
  left: "M7 0H-7M-1-6l-6 6l6 6",
  right: "M-7 0H7M1-6l6 6l-6 6",
  up: "M0 7V-7M-6-1l6-6l6 6",
  down: "M0-7V7M-6 1l6 6l6-6",
  drop: "M0-8V4M-5-1l5 5l5-5M-7 8H7",
  cycleUp: "M7 1A7 7 0 1 1 4-5.5M5-9.5v5h-5",
  cycleDown: "M-7 1A7 7 0 1 0-4-5.5M-5-9.5v5h5",
  pause: "M-3.5-6v12M3.5-6v12",
  play: "M-4.5-7L7 0L-4.5 7z",
  tickBack: "M3-6l-6 6l6 6",
  tickOn: "M-3-6l6 6l-6 6",
  pieceBack: "M6-6.5L-3 0l9 6.5zM-6.5-6.5v13",
  pieceOn: "M-6-6.5L3 0l-9 6.5zM6.5-6.5v13",
  undo: "M-3-8l-5 4.5l5 4.5M-8-3.5H2a5.5 5.5 0 0 1 0 11h-4",
  redo: "M3-8l5 4.5l-5 4.5M8-3.5H-2a5.5 5.5 0 0 0 0 11h4",
  hint: "M-3 4c0-3-3-3.5-3-7a6 6 0 0 1 12 0c0 3.5-3 4-3 7zM-2.5 8h5",
  graph: "M-8-8V8H8M-4 3l3.5-6l3.5 3l5-7",
  flag: "M-6 9V-8M-6-7c4-2 8 2 13 0v8c-5 2-9-2-13 0",
  lens: "M-8-2a6 6 0 1 0 12 0a6 6 0 1 0-12 0M2.5 2.5L8 8",
  plus: "M-6 0H6M0-6V6",
  minus: "M-6 0H6",
  bin: "M-7-5H7M-2-8h4M-5-5l1 13h8l1-13",
  edit: "M-7 7l1-4.5L4-7.5L7.5-4L-2.5 6zM1.5-5L5-1.5",
  link: "M-3 3l6-6M-1-5l2-2a4.2 4.2 0 0 1 6 6l-2 2M1 5l-2 2a4.2 4.2 0 0 1-6-6l2-2",
  tick: "M-7 1l5 5l9-11",
  sound: `${SPEAKER}M3.5-3a4 4 0 0 1 0 6M6-6a8 8 0 0 1 0 12`,
  muted: `${SPEAKER}M3.5-2.5l5 5M8.5-2.5l-5 5`,
  globe: "M0-8.5a8.5 8.5 0 0 0 0 17a8.5 8.5 0 0 0 0-17c-5 3-5 14 0 17c5-3 5-14 0-17M-8.5 0h17",
  tap: `${FINGERTIP}M-7 0a7 7 0 1 0 14 0a7 7 0 1 0-14 0`,
  dragAcross: `${FINGERTIP}M-5.5-3.5L-9 0l3.5 3.5M5.5-3.5L9 0l-3.5 3.5`,
  dragDown: "M-2.2-5a2.2 2.2 0 1 0 4.4 0a2.2 2.2 0 1 0-4.4 0M0-2.8V8M-4 4l4 4l4-4",
  flickDown: "M-5-6l5 5l5-5M-5 1l5 5l5-5",
  flickUp: "M-5 6l5-5l5 5M-5-1l5-5l5 5",
  cross: "M-6-6L6 6M6-6L-6 6",
  circle: "M-7 0a7 7 0 1 0 14 0a7 7 0 1 0-14 0",
  square: "M-6-6H6V6H-6z",
  triangle: "M0-7l7.5 13h-15z",
};
export type IconName = keyof typeof PATHS;

export function Icon({ name }: { readonly name: IconName }) {
  return (
    <svg class="icon" aria-hidden="true" viewBox="-10 -10 20 20">
      <path d={PATHS[name]} />
    </svg>
  );
}
