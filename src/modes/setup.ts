import { makeBoard } from "../engine/board.ts";
import { type Game, levelOf } from "../engine/game.ts";
import { type Position, resolve } from "../engine/resolve.ts";
import type { Pair, Rules } from "../engine/rules.ts";
import { hasFixedPieces } from "../engine/rules.ts";
import { ANY_WELL } from "../engine/well.ts";
import { NARROW, withoutGravity } from "./base-rules.ts";
import type { Rung } from "./options.ts";
import { type Choices, DEFAULT_CHOICES, RUNGS } from "./options.ts";
import { MODES, type ModeName, optionsOf } from "./table.ts";

/** The other game of a race. It has the race's seed and rules, apart from its player's own soft drop. */
export interface Ghost {
  /** Null if the link names nobody. */
  readonly name: string | null;
  readonly softDropSpeed: number;
  readonly ticks: number;
  readonly inputs: ArrayLike<number>;
}

/** Which game to play. A restart plays the same setup again. */
export interface Setup {
  readonly mode: ModeName;
  readonly rules: Rules;
  /** Null unless it was chosen. Then the mode says where the seed comes from. */
  readonly seed: number | null;
  /** A position's own title. */
  readonly title: string | null;
  /** The skill of the bot in the second seat, if there is one. */
  readonly opponent: Rung | null;
  /** The players of an online match. */
  readonly names?: Pair<string> | null;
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
  const opponent = RUNGS.find((skill) => skill === choices.skill) ?? null;
  return { mode, rules: MODES[mode].rules(choices), seed, title: null, opponent };
}

export function modeRules(mode: ModeName, chosen: Partial<Choices> = {}): Rules {
  return modeSetup(mode, chosen).rules;
}

/** Starts from the well that the position's moves leave: a puzzle if it has a goal, and otherwise Practice. */
export function positionSetup(position: Position, seed: number | null = null): Setup {
  const { width, height, level, pieces, goal, title } = position;
  const mode = goal ? "puzzle" : "practice";
  const rules = MODES[mode].rules({ ...DEFAULT_CHOICES, width, height, level });
  return {
    mode,
    rules: { ...rules, board: resolve(position).board, pieces, goal },
    seed,
    title,
    opponent: null,
  };
}

/** Practice from where this game stands, at its level and speed, with the pieces that it had coming. */
export function practiceFrom(game: Game, title: string | null): Setup {
  const { rules, queue, phase } = game;
  const shown = [phase.kind === "falling" ? phase.piece : null, queue.next].filter((piece) => piece !== null);
  // Crush rows leave a lower well.
  const lost = Math.min(game.well.floor, rules.height - ANY_WELL.height.min);
  const practice = {
    ...rules,
    height: rules.height - lost,
    entryRow: Math.max(rules.entryRow - lost, 0),
    timings: rules.timings.lock === null ? rules.timings : NARROW.timings,
    versus: null,
    startLevel: levelOf(game),
    startScore: game.score,
    board: makeBoard(game.well),
    pieces: [...shown, ...rules.pieces.slice(queue.given)],
    jewelsPerLevel: null,
    jewelsPerMagic: null,
    goal: null,
    timeLimit: null,
    flashRows: null,
    mark: null,
    jewelTarget: null,
    pieceLimit: null,
  };
  // A seed is the generator's first state, so this seed continues the same sequence of pieces.
  return { mode: "practice", rules: practice, seed: queue.random.state >>> 0, title, opponent: null };
}

/** Another try at the falling piece, with no gravity. A puzzle keeps its goal, and Flash its marked jewel. */
export function retryFrom(game: Game, title: string | null): Setup {
  const practice = practiceFrom(game, title);
  const goal = hasFixedPieces(game.rules) ? game.rules.goal : null;
  return {
    ...practice,
    mode: goal ? "puzzle" : "practice",
    rules: { ...withoutGravity(practice.rules), goal, mark: game.mark },
  };
}
