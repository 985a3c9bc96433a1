// What a line of play is worth in a match, beyond the shape of its well.

import { meterForStep } from "../engine/meter.ts";
import { PIECE_LENGTH } from "../engine/piece.ts";
import type { Versus } from "../engine/rules.ts";
import { highestStack } from "../engine/well.ts";
import type { Line } from "./beam.ts";
import { type RivalStanding, rowsFor, type Standing } from "./standing.ts";

/** How an opponent plays the match. Heights and margins are in rows. */
export interface Tactics {
  /** The worth of each point of the meter. */
  readonly meter: number;
  /** The cost of the square of how far the rival could push its stack past `caution` under the rim. */
  readonly fear: number;
  readonly caution: number;
  /** How much a chain that is only waiting counts: the rival's as an attack and as a defence, and its own as a defence. */
  readonly threat: number;
  readonly answer: number;
  readonly reserve: number;
  /** The worth of having enough to push the rival to within `boldness` of the rim. */
  readonly kill: number;
  readonly boldness: number;
  /** It attacks when that would leave the rival this near the rim, after the rival's answer. */
  readonly strikeAt: number;
  /** It harasses a rival this tall, with this many rows more than the rival has ready. */
  readonly tall: number;
  readonly harassWith: number;
  /** It defends when its stack would come this near the rim. */
  readonly defendAt: number;
  /** With no other reason, it attacks when it has this many rows. */
  readonly savesUp: number;
}

export interface Contest {
  readonly versus: Versus;
  /** Of the whole well, crush rows included. */
  readonly height: number;
  /** All of its own crush rows. */
  readonly floor: number;
  readonly own: Standing;
  readonly rival: RivalStanding;
  readonly tactics: Tactics;
}

/** A contest, with what is the same for every line worked out once. */
export interface Stakes extends Contest {
  /** The rows that the rival is likely to send, and those that it would take to finish the rival. */
  readonly expected: number;
  readonly needed: number;
}

/** The cost of a move after which the rows that are coming would end the round. */
const OVERRUN = 300;

/** The rows that an attack must make to bring the rival's stack to the rim, after its answer. */
export function rowsToRim({ versus, height, own, rival, tactics }: Contest): number {
  const answer = rowsFor(versus, rival.meter) + tactics.answer * rival.relief;
  return own.coming + own.removable + height - rival.top - rival.coming + answer;
}

export function stakesOf(contest: Contest): Stakes {
  const { versus, height, floor, own, rival, tactics } = contest;
  const ready = rowsFor(versus, rival.meter);
  const rows = ready + tactics.threat * (rowsFor(versus, rival.meter + rival.waiting) - ready);
  const expected = Math.max(rows - rival.coming - rival.removable, 0);
  return { versus, height, floor, own, rival, tactics, expected, needed: rowsToRim(contest) };
}

/** How far over the rim the line's stack would stand, if this many more rows came than it could stop. */
function overRim({ floor, height, own }: Stakes, { well }: Line, rows: number): number {
  return floor + highestStack(well) + Math.max(rows, -own.removable) - height;
}

/** From -1 to 1, and steepest at 0. It needs no `Math.exp`, which differs between browsers. */
function softStep(rows: number): number {
  return rows / (2 + Math.abs(rows));
}

function valueOfMeter({ versus, own, tactics, needed }: Stakes, earned: number): number {
  const meter = own.meter + earned;
  // A full meter can be spent in mid-chain, so what runs over is only half lost.
  const kept = (meter + Math.min(meter, versus.meterHolds)) / 2;
  return tactics.meter * kept + tactics.kill * softStep(rowsFor(versus, meter) - needed + tactics.boldness);
}

/** What one move has gained, or thrown away. */
export function valueOfEarning(stakes: Stakes, before: Line, after: Line): number {
  const { versus, own } = stakes;
  const gain =
    after.earned === before.earned
      ? 0
      : valueOfMeter(stakes, after.earned) - valueOfMeter(stakes, before.earned);
  const isOverrun =
    own.coming > 0 && overRim(stakes, after, own.coming - rowsFor(versus, own.meter + after.earned)) > 0;
  return isOverrun ? gain - OVERRUN : gain;
}

/** How safe the line leaves it, with a chain of this many steps waiting. */
export function valueOfStanding(stakes: Stakes, line: Line, steps: number): number {
  const { versus, own, tactics, expected } = stakes;
  const meter = own.meter + line.earned;
  let waiting = 0;
  for (let step = 1; step <= steps; step++) waiting += meterForStep(versus, step, PIECE_LENGTH);
  const ready = rowsFor(versus, meter);
  const defence = ready + tactics.reserve * (rowsFor(versus, meter + waiting) - ready);
  const exposure = Math.max(overRim(stakes, line, own.coming + expected - defence) + tactics.caution, 0);
  return -tactics.fear * exposure * exposure;
}
