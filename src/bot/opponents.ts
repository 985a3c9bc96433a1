import { rowsComing, rowsReady } from "../engine/crush.ts";
import type { Match } from "../engine/match.ts";
import { otherWell } from "../engine/pair.ts";
import type { WellIndex } from "../engine/rules.ts";
import { dangerHeight, topOf } from "../engine/well.ts";
import type { SkillLevel } from "../modes/options.ts";
import type { Aim, Pace } from "./skills.ts";

export interface Opponent {
  readonly aim: Aim;
  readonly pace: Pace;
  /** How many rows it waits for before it attacks, unless it must defend or can win. */
  readonly savesUp: number;
  /** In ticks, from having a reason to attack until it does. */
  readonly reaction: number;
}

/** The ladder, weakest first. Each plays at the skill of its rung. */
export const OPPONENTS: Record<SkillLevel, Opponent> = {
  1: { aim: "survive", pace: { think: 90, press: 20 }, savesUp: 1, reaction: 240 },
  2: { aim: "survive", pace: { think: 50, press: 13 }, savesUp: 1, reaction: 40 },
  3: { aim: "survive", pace: { think: 46, press: 12 }, savesUp: 5, reaction: 35 },
  4: { aim: "duel", pace: { think: 32, press: 9 }, savesUp: 3, reaction: 28 },
  5: { aim: "duel", pace: { think: 16, press: 6 }, savesUp: 4, reaction: 16 },
};

/** It goes by the two wells and its own meter, which are there for any player to see. */
export function wantsToAttack({ sides, rules }: Match, wellIndex: WellIndex, { savesUp }: Opponent): boolean {
  const [own, other] = [sides[wellIndex], sides[otherWell(wellIndex)]];
  const rows = rowsReady(own);
  const against = rowsComing(own) + own.game.well.floor - own.fixedRows;
  const mustDefend = against > 0 && topOf(own.game.well) + rowsComing(own) >= dangerHeight(rules);
  const canWin = topOf(other.game.well) + rowsComing(other) + rows - against > rules.height;
  return rows > 0 && (rows >= savesUp || mustDefend || canWin);
}
