// When an opponent presses Attack.

import { rowsReady } from "../engine/crush.ts";
import type { Match } from "../engine/match.ts";
import type { WellIndex } from "../engine/rules.ts";
import { type Contest, rowsFor, rowsToRim, tallnessOf } from "./contest.ts";
import { contestOf, type Opponent } from "./opponents.ts";
import { forecast } from "./standing.ts";

/** `soon` is a reason to attack, and a better moment to come. */
type Urge = "none" | "soon" | "now";

/** It blocks this many ticks before the rows would rise, to save up for as long as it can. */
const LAST_MOMENT = 15;

function wantsToStrike(contest: Contest): boolean {
  const { versus, own, rival, tactics } = contest;
  const rows = rowsFor(versus, own.meter);
  const canKill = rows > own.coming + own.removable && rows + tactics.strikeAt >= rowsToRim(contest);
  return canKill || rows >= tactics.savesUp - tactics.harass * tallnessOf(rival);
}

export function urgeToAttack(match: Match, well: WellIndex, opponent: Opponent): Urge {
  const side = match.sides[well];
  if (rowsReady(side) === 0) return "none";
  if (opponent.attacksAtOnce) return "now";

  const contest = contestOf(match, well, opponent);
  const { versus, height, own, tactics } = contest;
  const strikes = wantsToStrike(contest);
  const defends = own.coming + own.removable > 0 && own.top + own.coming + tactics.defendAt >= height;
  if (!strikes && !defends) return "none";

  // It waits for the end of its own chain, unless the next step would waste a charge.
  const [nextStep] = forecast(side.game, versus).steps;
  if (nextStep !== undefined)
    return side.meter + nextStep > versus.meterHolds + versus.rowCost ? "now" : "soon";
  const dueIn = (side.coming[0]?.dueAt ?? Infinity) - side.game.ticks;
  return strikes || own.coming === 0 || dueIn <= LAST_MOMENT ? "now" : "soon";
}
