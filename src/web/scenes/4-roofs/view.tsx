import type { ViewBounds } from "../picture.ts";
import { Giralda } from "./giralda.tsx";
import { Dome, Houses, Palm } from "./town.tsx";

/** The sky runs on this far past the well's sides, to fill the lobes of the arch. */
export const VIEW_MARGIN = 1;

/** Stands the town, which is drawn 720 tall, on the floor of a well. Its x = 0 is the Giralda's axis. */
export function townTransform(half: number, floor: number): string {
  // The tower fits the well, unless that would leave the streets too short to cross it.
  const scale = Math.max(Math.min(floor / 700, half / 150), half / 900);
  return `translate(${-0.42 * half} ${floor}) scale(${scale}) translate(0 -720)`;
}

/** The Giralda against the last of the light. It is dim, so that it never passes for a jewel. */
export function Afterglow({ half, top, floor }: ViewBounds) {
  const wide = half + VIEW_MARGIN;
  return (
    <g class="roofs-view">
      <linearGradient id="roofs-afterglow" x2="0" y2="1">
        <stop stop-color="#150c30" />
        <stop offset=".3" stop-color="#28103c" />
        <stop offset=".56" stop-color="#3e0f28" />
        <stop offset=".76" stop-color="#430f12" />
      </linearGradient>
      <rect x={-wide} y={top} width={2 * wide} height={floor - top} fill="url(#roofs-afterglow)" />
      <g transform={townTransform(half, floor)}>
        <Houses y={610} scale={0.5} colours={["#201", "#311", "#201", "#101"]} />
        <Giralda />
        <Dome x={230} y={556} scale={1.1} />
        <Palm x={120} y={520} scale={1.1} />
        <Houses y={682} scale={1} colours={["#101", "#311", "#201", "#000"]} />
      </g>
    </g>
  );
}
