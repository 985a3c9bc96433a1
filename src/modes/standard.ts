// A replay carries its own rule values, so anyone can write one with easier rules under a mode's name.

import { dequal } from "dequal";
import type { Rules } from "../engine/rules.ts";
import { ROW } from "../engine/rules.ts";
import { SOFT_DROPS } from "./base-rules.ts";
import type { Choices } from "./options.ts";
import { DEFAULT_CHOICES } from "./options.ts";
import type { Setup } from "./setup.ts";
import type { ModeName } from "./table.ts";
import { MODES, optionsOf } from "./table.ts";

/** The choices that would give these rules, if any do. Custom's speed can be chosen or come from its level. */
function candidatesFor(rules: Rules): Choices[] {
  const { startLevel, flashRows, width, height, timings, colours, jewelsPerMagic, speeds, versus } = rules;
  const [firstHandicap, secondHandicap] = versus?.handicap ?? [0, 0];
  return [0, Math.round(ROW / (speeds[0] || ROW))].map((speed) => ({
    ...DEFAULT_CHOICES,
    level: startLevel,
    rows: flashRows ?? 0,
    width,
    height,
    gravity: timings.lock !== null,
    colours,
    magic: jewelsPerMagic !== null,
    speed,
    firstHandicap,
    secondHandicap,
  }));
}

function isOffered(mode: ModeName, choices: Choices): boolean {
  return optionsOf(mode).every(
    ([name, option]) =>
      option.values.includes(choices[name]) || choices[name] === DEFAULT_CHOICES[name] || name === "skill",
  );
}

/** True if this mode has had these rules in some release. Only such a game ranks, or carries the mode's name. */
export function isStandard({ mode, rules }: Pick<Setup, "mode" | "rules">): boolean {
  const { rules: currentRules, earlierRules = [], fromPosition = [] } = MODES[mode];
  const chosen = SOFT_DROPS.some((ticks) => rules.softDropSpeed === ROW / ticks)
    ? (["softDropSpeed"] as const)
    : [];
  const given = Object.fromEntries([...fromPosition, ...chosen].map((name) => [name, rules[name]]));
  return candidatesFor(rules)
    .filter((choices) => fromPosition.length > 0 || isOffered(mode, choices))
    .flatMap((choices) => [currentRules, ...earlierRules].map((rulesFor) => rulesFor(choices)))
    .some((known) => dequal(rules, { ...known, ...given }));
}

/** The mode's own rules, if these are those of a copy: they list the well and the pieces that a seed once dealt. */
export function rulesBeforeCopy({ mode, rules }: Pick<Setup, "mode" | "rules">): Rules | undefined {
  if (MODES[mode].ranking === null || rules.pieces.length === 0) return undefined;
  const flashRows = rules.mark === null ? null : rules.board.length;
  const original = { ...rules, pieces: [], board: [], mark: null, flashRows };
  return isStandard({ mode, rules: original }) ? original : undefined;
}

/** True for a copy of an unfinished game, as `formats/copy.ts` makes one. A copy never ranks. */
export function isCopy(setup: Pick<Setup, "mode" | "rules">): boolean {
  return rulesBeforeCopy(setup) !== undefined;
}
