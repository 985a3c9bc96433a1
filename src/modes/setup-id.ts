// A setup's id says what is played. It is the mode, then each choice that is not the default, or else a task's own
// name: `classic`, `arcade/level=5`, `drill/chain-4`. Replays store ids, so their form may never change.

import { hashOf } from "../engine/random.ts";
import type { GameSpec, Rules } from "../engine/rules.ts";
import { type Choices, DEFAULT_CHOICES } from "./options.ts";
import { isTask, type ModeName, optionsOf } from "./table.ts";

/** The skill is left out, since it changes only the seats. */
function ruleOptionsOf(mode: ModeName) {
  return optionsOf(mode).filter(([name]) => name !== "skill");
}

export function modeId(mode: ModeName, choices: Choices): string {
  const chosen = ruleOptionsOf(mode).filter(([name]) => choices[name] !== DEFAULT_CHOICES[name]);
  return [mode, ...chosen.map(([name]) => `${name}=${choices[name]}`)].join("/");
}

/** `steps` are those of the chain that is its goal, if it has one. */
export function positionHash(
  { width, height, board, pieces }: Pick<Rules, "width" | "height" | "board" | "pieces">,
  steps = 0,
): string {
  return hashOf([width, height, board.join("/"), pieces.join("/"), steps].join(" ")).toString(36);
}

/** A puzzle is named by its contents, so it is the same puzzle in a pack, in a link and in the editor. */
export function positionId(mode: ModeName, { rules, goal }: GameSpec): string {
  return `${mode}/${positionHash(rules, goal?.kind === "chain" ? goal.steps : 0)}`;
}

/** The choices that an id names. Null if it is not one that this mode can have. */
export function choicesOfId({ id, mode }: { readonly id: string; readonly mode: ModeName }): Choices | null {
  const parts = id.split("/");
  if (isTask({ mode })) return parts[0] === mode ? DEFAULT_CHOICES : null;
  const named = ruleOptionsOf(mode).flatMap(([name, { values }]) =>
    values.filter((value) => parts.includes(`${name}=${value}`)).map((value) => [name, value] as const),
  );
  const choices = { ...DEFAULT_CHOICES, ...Object.fromEntries(named) };
  return modeId(mode, choices) === id ? choices : null;
}
