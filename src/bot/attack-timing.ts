// When an opponent presses Attack.

import { attackerOf, targetOf } from "../engine/attack.ts";
import { rowsComing, rowsReady } from "../engine/crush.ts";
import { itemAt } from "../engine/lists.ts";
import type { Match } from "../engine/match.ts";
import type { WellIndex } from "../engine/rules.ts";
import { type Contest, rowsFor, rowsKept, rowsToRim, tallnessOf } from "./contest.ts";
import { contestOf, type Opponent } from "./opponents.ts";
import { forecast } from "./standing.ts";

/** `soon` means that the opponent wants to attack, and is waiting for a better moment. */
type Urge = "none" | "soon" | "now";

/** An opponent blocks this many ticks before the rows would rise, to save up for as long as it can. */
const LAST_MOMENT = 15;

/** With room to spare, an opponent blocks only this many rows or more, and no fewer than its meter makes. */
const WORTH_BLOCKING = 4;

/** An opponent that guards keeps its meter while its attacker has this many rows ready, or more. */
const MIN_ROWS_TO_GUARD = 2;

function wouldOverflow({ versus, own, tactics }: Contest): boolean {
  return own.meter >= versus.meterHolds + tactics.spill * versus.rowCost;
}

function wantsToStrike(contest: Contest): boolean {
  const { versus, own, target, tactics } = contest;
  const rows = rowsFor(versus, own.meter);
  const canKill = rows > rowsKept(contest) && rows + tactics.strikeAt >= rowsToRim(contest);
  const wanted = tactics.savesUp + tactics.wary * rowsFor(versus, target.meter);
  return canKill || rows >= wanted - tactics.harass * tallnessOf(target);
}

function wantsToDefend({ versus, height, own, tactics }: Contest): boolean {
  const isNearRim = own.coming + own.removable > 0 && own.top + own.coming + tactics.defendAt >= height;
  return isNearRim || own.coming >= Math.max(WORTH_BLOCKING, rowsFor(versus, own.meter));
}

export function urgeToAttack(match: Match, well: WellIndex, opponent: Opponent): Urge {
  const side = itemAt(match.sides, well);
  if (rowsReady(side) === 0) return "none";
  if (opponent.attacksAtOnce) return "now";

  const contest = contestOf(match, well, opponent);
  const { versus, own, attacker } = contest;
  // In a duel, a strike makes the attacker spend its meter on a block. In a party, it leaves the attacker free to strike.
  const isGuarding =
    opponent.guards &&
    attackerOf(match, well) !== targetOf(match, well) &&
    rowsFor(versus, attacker.meter) >= MIN_ROWS_TO_GUARD;
  const strikes = wouldOverflow(contest) || (!isGuarding && wantsToStrike(contest));
  if (!strikes && !wantsToDefend(contest)) return "none";

  // The opponent waits for the end of its own chain, unless the next step would waste a charge.
  const [nextStep] = forecast(side.game, versus).steps;
  if (nextStep !== undefined)
    return side.meter + nextStep > versus.meterHolds + versus.rowCost ? "now" : "soon";
  const dueIn = (side.coming[0]?.dueAt ?? Infinity) - side.game.ticks;
  if (dueIn <= LAST_MOMENT) return "now";
  // Rows in flight cost more to cancel than once they have arrived, and in a party they cannot be cancelled at all.
  if (own.coming > rowsComing(side)) return "soon";
  return strikes || own.coming === 0 ? "now" : "soon";
}
