// A replay carries its own rules, so anyone can write one with easier rules under a mode's id. This checks the claim.

import { dequal } from "dequal/lite";
import { type GameSpec, ROW, type Rules } from "../engine/rules.ts";
import { SOFT_DROPS } from "./base-rules.ts";
import type { Setup } from "./setup.ts";
import { choicesOfId, positionId } from "./setup-id.ts";
import { MODES, type ModeName } from "./table.ts";

/** A change to the rules of released modes. */
interface Tuning {
  readonly modes: readonly ModeName[];
  /** Given the rules and the goal after the change, it returns those from before. */
  readonly before: (after: GameSpec) => GameSpec;
}

const FIRST_VERSUS = {
  meterHolds: 60,
  rowCost: 10,
  warning: 45,
  stepWeights: null,
  chargeRows: null,
  flight: 0,
  rowBlocks: 1,
};

/** Newest first. Whoever tunes a mode adds to this list, so that the games which people have stored still rank. */
const TUNINGS: readonly Tuning[] = [
  {
    modes: ["versus-cpu", "versus-local"],
    before: ({ rules, goal }) => ({
      rules: { ...rules, versus: rules.versus && { ...rules.versus, ...FIRST_VERSUS } },
      goal,
    }),
  },
];

type Claim = Pick<Setup, "id" | "mode" | "rules" | "goal">;

/** The rules and the goal that an id has today, and then those that it had in earlier releases. */
function versionsOf(claim: Pick<Claim, "id" | "mode">): GameSpec[] {
  const choices = choicesOfId(claim);
  if (choices === null) return [];
  const { rules, goal } = MODES[claim.mode];
  let version: GameSpec = { rules: rules(choices), goal };
  const versions = [version];
  for (const { modes, before } of TUNINGS) {
    if (!modes.includes(claim.mode)) continue;
    version = before(version);
    versions.push(version);
  }
  return versions;
}

/** True if the claim is one of its id's versions, apart from these values and the player's own soft drop. */
function matchesApartFrom(claim: Claim, free: readonly (keyof Rules | "goal")[]): boolean {
  const isOfferedSoftDrop = SOFT_DROPS.some((ticks) => claim.rules.softDropSpeed === ROW / ticks);
  const ignored: readonly string[] = isOfferedSoftDrop ? [...free, "softDropSpeed"] : free;
  const compared = ({ rules, goal }: GameSpec) =>
    Object.fromEntries(Object.entries({ ...rules, goal }).filter(([name]) => !ignored.includes(name)));
  return versionsOf(claim).some((version) => dequal(compared(version), compared(claim)));
}

/** True if this id has had these rules in some release. Only such a game ranks, or carries its mode's name. */
export function isStandard(claim: Claim): boolean {
  const { fromPosition = [], hasPositionId } = MODES[claim.mode];
  if (hasPositionId && claim.id !== positionId(claim.mode, claim)) return false;
  return matchesApartFrom(claim, fromPosition);
}

/** True for a copy of an unfinished game, as `formats/copy.ts` makes one: its rules list what a seed once dealt. */
export function isCopy(claim: Claim): boolean {
  const isRankedWithGivenPieces = MODES[claim.mode].ranking !== null && claim.rules.pieces.length > 0;
  return isRankedWithGivenPieces && matchesApartFrom(claim, ["pieces", "board", "mark", "flashRows"]);
}

/** Gives today's rules to a copy, or to a game from before a tuning. A position or changed rules stay as they are. */
export function withCurrentRules(setup: Setup): Setup {
  const isSetByMode = !MODES[setup.mode].fromPosition && (isStandard(setup) || isCopy(setup));
  return isSetByMode ? { ...setup, ...versionsOf(setup)[0] } : setup;
}
