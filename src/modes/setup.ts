import { type Position, resolve } from "../engine/resolve.ts";
import type { GameSpec, PuzzleGoal, Rules } from "../engine/rules.ts";
import { withoutGravity } from "./base-rules.ts";
import { type Choices, DEFAULT_CHOICES } from "./options.ts";
import type { Seat } from "./seats.ts";
import { modeId, positionId } from "./setup-id.ts";
import { MODES, type ModeName, optionsOf } from "./table.ts";

/** The other game of a race. It has the race's seed and rules, apart from its player's own soft drop. */
export interface Ghost {
  /** Null if the link names nobody. */
  readonly name: string | null;
  readonly softDropSpeed: number;
  readonly ticks: number;
  readonly inputs: ArrayLike<number>;
}

/** What is played. A restart plays the same setup again, and a replay carries it. */
export interface Setup extends GameSpec {
  /** See `setup-id.ts`. In a file it is only a claim, which `isStandard` checks. */
  readonly id: string;
  readonly mode: ModeName;
  readonly seats: readonly Seat[];
  /** Null unless it was chosen. Then the mode says where the seed comes from. */
  readonly seed: number | null;
  /** A position's own title. */
  readonly title: string | null;
  /** The game that this one races against. It is saved with the game, and is no part of its replay. */
  readonly ghost?: Ghost | undefined;
}

/** Fills in the defaults, and ignores choices that the mode has no option for. */
function choicesFor(mode: ModeName, chosen: Partial<Choices>): Choices {
  const own = optionsOf(mode).map(([name, option]) => {
    const value = chosen[name];
    if (value !== undefined && !option.values.includes(value))
      throw new RangeError(`${mode} cannot start at ${name} ${value}`);
    return [name, value ?? option.default ?? DEFAULT_CHOICES[name]] as const;
  });
  return { ...DEFAULT_CHOICES, ...Object.fromEntries(own) };
}

/** Throws a `RangeError` for a choice that is out of range. */
export function modeSetup(mode: ModeName, chosen: Partial<Choices> = {}, seed: number | null = null): Setup {
  const choices = choicesFor(mode, chosen);
  const { rules, goal, seats } = MODES[mode];
  return {
    id: modeId(mode, choices),
    mode,
    rules: rules(choices),
    goal,
    seats: seats(choices),
    seed,
    title: null,
  };
}

export function modeRules(mode: ModeName, chosen: Partial<Choices> = {}): Rules {
  return modeSetup(mode, chosen).rules;
}

/** A puzzle's given pieces are all that there are. */
export function puzzleSetup(from: Pick<Setup, "rules" | "seed" | "title">, goal: PuzzleGoal): Setup {
  const spec = { rules: { ...withoutGravity(from.rules), pieceLimit: from.rules.pieces.length }, goal };
  return {
    ...modeSetup("puzzle", {}, from.seed),
    ...spec,
    id: positionId("puzzle", spec),
    title: from.title,
  };
}

/** Starts from the well that the position's moves leave: a puzzle if it has a goal, and otherwise Practice. */
export function positionSetup(position: Position, seed: number | null = null): Setup {
  const { width, height, level, pieces, goal, title } = position;
  const empty = modeSetup("practice", { width, height, level }, seed);
  const practice = { ...empty, rules: { ...empty.rules, board: resolve(position).board, pieces }, title };
  return goal ? puzzleSetup(practice, goal) : practice;
}

/** The date on the player's own calendar as a number, such as 20261225, or the date some days before it. */
export function dailySeed(now: number, daysBefore = 0): number {
  const date = new Date(now);
  date.setDate(date.getDate() - daysBefore);
  return 10_000 * date.getFullYear() + 100 * (date.getMonth() + 1) + date.getDate();
}

export function dateOfSeed(seed: number): string {
  return String(seed).replace(/^(\d{4})(\d\d)(\d\d)$/, "$1-$2-$3");
}

/** The seed for a game that starts now. `drawn` is a random one. */
export function seedFor({ mode, seed }: Setup, now: number, drawn: number): number {
  return seed ?? (MODES[mode].seed === "date" ? dailySeed(now) : drawn);
}
