import { type Signal, signal } from "@preact/signals";
import { attackerOf, targetOf } from "../../engine/attack.ts";
import { rowsComing, rowsReady } from "../../engine/crush.ts";
import { type Game, levelOf } from "../../engine/game.ts";
import type { Piece } from "../../engine/piece.ts";
import { isPuzzleGoal, TICKS_PER_SECOND, type WellIndex } from "../../engine/rules.ts";
import { type GameState, gameAt } from "../../engine/state.ts";
import { fallingMove, type PhaseName, phaseName, shownBoard } from "../../engine/view.ts";
import { isFinished, type RoundResult, type WellAnimation } from "../render/animation.ts";
import type { Banner } from "../render/banners.ts";
import { ticksLeft } from "../render/cues.ts";

interface HudValues {
  readonly phase: PhaseName;
  readonly board: string;
  readonly piece: string;
  readonly next: Piece | null;
  readonly score: number;
  /** The score as it counts up. */
  readonly shownScore: number;
  readonly level: number;
  readonly jewels: number;
  readonly piecesPlayed: number;
  readonly longestChain: number;
  /** The pieces that have locked, plus the one that is falling. */
  readonly piecesEntered: number;
  /** The time left, or the stopwatch, in ticks rounded to whole seconds. Null in a mode with neither. */
  readonly clock: number | null;
  /** 3, 2, 1, and 0 once the game is on. */
  readonly countdown: number;
  readonly banner: Banner | null;
  readonly inDanger: boolean;
  /** True once the animation of the game's end is over. */
  readonly finished: boolean;
  // In a match.
  readonly meter: number;
  readonly rowsReady: number;
  readonly rowsComing: number;
  /** True if more rows have arrived than an attack could block now. */
  readonly isOutmatched: boolean;
  /** The rows that an attack has just cancelled, or 0. */
  readonly rowsBlocked: number;
  readonly wins: number;
  /** The well that it attacks, and the one that attacks it. */
  readonly target: WellIndex;
  readonly attacker: WellIndex;
  /** Null while it is standing. */
  readonly place: number | null;
  /** How the round ended for this well, or null while it goes on. */
  readonly roundResult: RoundResult | null;
}

/** What the HTML around a well shows. Each value is a signal, so a change renders only what shows it. */
export type Hud = { readonly [Name in keyof HudValues]: Signal<HudValues[Name]> };

export function createHud(values: HudValues): Hud {
  return Object.fromEntries(Object.entries(values).map(([name, value]) => [name, signal(value)])) as Hud;
}

export function updateHud(hud: Hud, values: HudValues): void {
  function update<Name extends keyof HudValues>(name: Name): void {
    hud[name].value = values[name];
  }
  (Object.keys(values) as (keyof HudValues)[]).forEach(update);
}

export function hudValuesOf(state: GameState, well: WellIndex, animation: WellAnimation): HudValues {
  const game = gameAt(state, well);
  const side = state.match?.sides[well];
  return {
    phase: phaseName(game),
    board: shownBoard(game).join("/"),
    piece: fallingMove(game) ?? "",
    next: game.queue.next,
    score: game.score,
    shownScore: animation.shownScore,
    level: levelOf(game),
    jewels: game.jewels,
    piecesPlayed: game.pieces,
    longestChain: game.longestChain,
    piecesEntered: game.pieces + (game.phase.kind === "falling" ? 1 : 0),
    clock: clockOf(game),
    countdown: animation.countdown,
    banner: animation.banners.queue[0] ?? null,
    inDanger: animation.inDanger,
    finished: isFinished(animation),
    meter: side?.meter ?? 0,
    rowsReady: side ? rowsReady(side) : 0,
    rowsComing: side ? rowsComing(side) : 0,
    isOutmatched: side ? rowsComing(side) > rowsReady(side) * (game.rules.versus?.rowBlocks ?? 1) : false,
    rowsBlocked: animation.effects.findLast((effect) => effect.kind === "block")?.rows ?? 0,
    wins: side?.wins ?? 0,
    target: state.match ? targetOf(state.match, well) : well,
    attacker: state.match ? attackerOf(state.match, well) : well,
    place: side?.place ?? null,
    roundResult: animation.roundResult,
  };
}

function clockOf(game: Game): number | null {
  const left = ticksLeft(game);
  if (left !== null) return TICKS_PER_SECOND * Math.ceil(left / TICKS_PER_SECOND);
  const { goal, rules } = game;
  // A retried move of Flash has the goal too, but no gravity, and is not timed.
  const isTimed = goal !== null && !isPuzzleGoal(goal) && rules.timings.lock !== null;
  const hasStopwatch = isTimed || rules.versus !== null;
  return hasStopwatch ? game.ticks - (game.ticks % TICKS_PER_SECOND) : null;
}
