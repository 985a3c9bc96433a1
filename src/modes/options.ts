import { COLOURS } from "../engine/jewel.ts";
import { listOf } from "../engine/lists.ts";

/** A value for every option of every mode. A mode reads only those that its row lists. */
export interface Choices {
  readonly level: number;
  /** The computer's skill, or 0 if none was chosen. It decides the seats, and never the rules. */
  readonly skill: number;
  readonly players: number;
  readonly rows: number;
  readonly width: number;
  readonly height: number;
  readonly gravity: boolean;
  readonly colours: number;
  readonly magic: boolean;
  /** In ticks to fall a row, or 0 for the speed of the start level. */
  readonly speed: number;
  /** The crush rows that each well starts a round with. */
  readonly firstHandicap: number;
  readonly secondHandicap: number;
}

export type OptionName = keyof Choices;
export type OptionValue = Choices[OptionName];

/** What a link, or a setup's id, gets for each option that it leaves out. Both are stored, so none may change. */
export const DEFAULT_CHOICES: Choices = {
  level: 0,
  skill: 0,
  players: 5,
  rows: 4,
  width: 6,
  height: 13,
  gravity: true,
  colours: COLOURS,
  magic: false,
  speed: 0,
  firstHandicap: 0,
  secondHandicap: 0,
};

/** How a menu offers an option, and how the settings remember the choice. */
interface MenuOption<Value = OptionValue> {
  /** The option's key in the stored settings, which may never change. */
  readonly setting: string;
  readonly initial: Value;
  /** The values on offer, if they are fewer than a link can give. */
  readonly values?: readonly Value[];
  /** The settings hold the value's index in `values`, so that list may only grow at its end. */
  readonly storesIndex?: true;
}

export interface ModeOption<Value = OptionValue> {
  readonly values: readonly Value[];
  /** In place of the one in `DEFAULT_CHOICES`. */
  readonly default?: Value;
  /** The values that a link may give, if they are fewer. */
  readonly inLink?: readonly Value[];
  /** Absent if only a link can set it. */
  readonly menu?: MenuOption<Value>;
}

export type ModeOptions = { readonly [Name in OptionName]?: ModeOption<Choices[Name]> };

export const ON_OR_OFF = [true, false];

export function range({ min, max }: { readonly min: number; readonly max: number }): number[] {
  return listOf(max - min + 1, (index) => min + index);
}

export const SKILL_LEVELS = [1, 2, 3, 4, 5] as const;
export type SkillLevel = (typeof SKILL_LEVELS)[number];

/** The opponents of the ladder, weakest first. */
export const RUNGS = [1, 2, 3, 4, 5, 6] as const;
export type Rung = (typeof RUNGS)[number];

/** The same in every language. */
export const OPPONENT_NAMES: Record<Rung, string> = {
  1: "Caracol",
  2: "Chispa",
  3: "Granada",
  4: "Giralda",
  5: "Lucero",
  6: "Duende",
};
