// What a move is worth in a match, beyond the shape of its well.

import { type Chain, land, markStep } from "../engine/chain.ts";
import { meterForStep, rowsToBlock } from "../engine/meter.ts";
import type { Piece } from "../engine/piece.ts";
import type { Versus } from "../engine/rules.ts";
import { collapse, highestStack, type Well } from "../engine/well.ts";
import type { Line } from "./beam.ts";
import { blockedBy, type Contest, rowsFor, rowsToRim, tallnessOf } from "./contest.ts";

/** A contest, with what is the same for every line worked out once. */
export interface Stakes extends Contest {
  /** The rows that the attacker could send, and those that it would take to finish the target. */
  readonly threat: number;
  readonly needed: number;
}

/** The cost of a move after which the rows that are coming would end the round. */
const OVERRUN = 300;

export function stakesOf(contest: Contest): Stakes {
  const { versus, height, floor, own, target, attacker, tactics } = contest;
  const kept = rowsToBlock(versus, attacker.coming) + attacker.removable;
  const threat = Math.max(rowsFor(versus, attacker.meter) - kept, 0);
  // The target's height will have changed by the end of a chain, so the usual one is the better guess.
  const needed = rowsToRim(contest) + tallnessOf(target);
  return { versus, height, floor, own, target, attacker, tactics, threat, needed };
}

/** Plays a whole move. Returns what it adds to the meter. */
export function playForMeter(well: Well, piece: Piece, column: number, chain: Chain, versus: Versus): number {
  let earned = 0;
  land(well, piece, column, 0, chain);
  while (markStep(well, chain)) {
    earned += meterForStep(versus, chain.steps, chain.latestStep.jewels);
    collapse(well);
  }
  return earned;
}

/** A sigmoid from -1 to 1. `Math.exp` is avoided, since it differs between browsers. */
function softStep(rows: number): number {
  return rows / (2 + Math.abs(rows));
}

function valueOfMeter({ versus, own, tactics, needed }: Stakes, earned: number): number {
  const meter = own.meter + earned;
  // A full meter can be spent in mid-chain, so what runs over is only half lost.
  const kept = (meter + Math.min(meter, versus.meterHolds)) / 2;
  return tactics.meter * kept + tactics.kill * softStep(rowsFor(versus, meter) - needed + tactics.boldness);
}

/** The cost of the rows that are coming, and of those that the attacker could send, after the bot's best block. */
function riskOf({ versus, height, floor, own, tactics, threat }: Stakes, { well, earned }: Line): number {
  const unblocked = own.coming - blockedBy(versus, own.meter + earned);
  const room = height - floor - highestStack(well);
  const exposure = Math.max(Math.max(unblocked + threat, -own.removable) + tactics.caution - room, 0);
  return tactics.fear * exposure * exposure + (unblocked > room ? OVERRUN : 0);
}

/** What one move has earned, less its risk: the attacker can strike after any move, and not only after a line's last. */
export function valueInMatch(stakes: Stakes, before: Line, after: Line): number {
  const gain =
    after.earned === before.earned
      ? 0
      : valueOfMeter(stakes, after.earned) - valueOfMeter(stakes, before.earned);
  return gain - riskOf(stakes, after);
}
