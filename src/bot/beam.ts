import { copyWell, createWell, type Size, type Well } from "../engine/well.ts";

/** One line of play. */
export interface Line {
  readonly well: Well;
  /** The index of the line's first move. */
  first: number;
  /** The value of the chains that the line has set off. */
  gain: number;
  /** `gain` plus the value of the line's well. */
  value: number;
  /** In a match, what the line's chains add to the meter. */
  earned: number;
}

/** The best few lines of one depth, best first. Its lines are reused from one depth to the next. */
export interface Beam {
  readonly lines: Line[];
  length: number;
}

export function createLine(size: Size): Line {
  return { well: createWell(size), first: 0, gain: 0, value: 0, earned: 0 };
}

export function createBeam(size: Size, breadth: number): Beam {
  return { lines: Array.from({ length: breadth }, () => createLine(size)), length: 0 };
}

/** Keeps a copy of the line, if it is among the best. */
export function offer(beam: Beam, line: Line): void {
  const { lines } = beam;
  let place = Math.min(beam.length, lines.length - 1);
  const kept = lines[place];
  if (kept === undefined || (place < beam.length && kept.value >= line.value)) return;
  beam.length = place + 1;
  copyWell(line.well, kept.well);
  kept.first = line.first;
  kept.gain = line.gain;
  kept.value = line.value;
  kept.earned = line.earned;
  for (let above = lines[place - 1]; above && above.value < kept.value; above = lines[place - 1]) {
    lines[place--] = above;
  }
  lines[place] = kept;
}
