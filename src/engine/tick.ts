import { land, markStep } from "./chain.ts";
import { enter, type Falling, fall, isResting, slide } from "./falling.ts";
import { type Ending, type Game, type GameEvent, type Input, levelOf } from "./game.ts";
import { cycleDown, cycleUp, MAGIC_PIECE } from "./piece.ts";
import { takePiece } from "./queue.ts";
import { isPuzzleGoal, meetsGoal, speedAt } from "./rules.ts";
import { type Cell, collapse, highestStack, markedCells, stackHeight, standsAboveRim } from "./well.ts";

/** Plays one tick. Inputs act only on a falling piece. */
export function tick(game: Game, inputs: readonly Input[]): GameEvent[] {
  const events: GameEvent[] = [];
  const { phase } = game;
  if (phase.kind === "over") return events;
  const levelBefore = levelOf(game);
  if (phase.kind !== "ready" && !isOutOfTime(game) && !hasMetTarget(game)) game.ticks++;
  emitLevel(game, levelBefore, events);

  if (phase.kind === "falling") {
    steer(game, phase, inputs, events);
  } else if (--phase.ticksLeft <= 0) {
    switch (phase.kind) {
      case "bursting":
        collapse(game.well);
        game.phase = { kind: "collapsing", ticksLeft: game.rules.timings.collapse, cells: phase.cells };
        break;
      case "collapsing":
        nextStep(game, events);
        break;
      case "ready":
      case "waiting":
        nextPiece(game, events);
        break;
    }
  }
  if (isStill(game) && isOutOfTime(game)) end(game, "timeUp", events);
  return events;
}

/** The game is on, and no chain is running. */
export function isStill({ phase }: Game): boolean {
  return phase.kind === "falling" || phase.kind === "waiting";
}

function emitLevel(game: Game, before: number, events: GameEvent[]): void {
  if (levelOf(game) > before) events.push({ kind: "level", level: levelOf(game) });
}

/** Adds points to the score, and returns those added. A match has no points. */
function score(game: Game, points: number): number {
  const scored = game.rules.versus ? 0 : points;
  game.score += scored;
  return scored;
}

function isOutOfTime({ rules, ticks }: Game): boolean {
  return rules.timeLimit !== null && ticks >= rules.timeLimit;
}

/** True once the marked jewel has cleared, or enough jewels have. */
function hasMetTarget({ goal, mark, jewels }: Game): boolean {
  return goal?.kind === "jewels" ? jewels >= goal.jewels : goal?.kind === "mark" && mark === null;
}

/** The inputs in the order made, then gravity, then the lock. */
function steer(game: Game, falling: Falling, inputs: readonly Input[], events: GameEvent[]): void {
  const { well, rules } = game;
  // A soft drop takes the place of the tick's gravity, so only the first counts.
  const softDropAt = inputs.indexOf("softDrop");
  for (const [index, input] of inputs.entries()) {
    if (input === "softDrop" && index !== softDropAt) continue;
    act(game, falling, input, events);
    if ((input === "softDrop" || input === "hardDrop") && isResting(well, falling)) {
      lock(game, falling, events);
      return;
    }
  }

  if (softDropAt < 0) fall(well, falling, gravityOf(game));
  const timeIsUp = rules.timings.lock !== null && falling.rested >= rules.timings.lock;
  if (timeIsUp && isResting(well, falling)) lock(game, falling, events);
}

function act(game: Game, falling: Falling, input: Input, events: GameEvent[]): void {
  switch (input) {
    case "left":
    case "right": {
      const by = input === "left" ? -1 : 1;
      const kind = slide(game.well, falling, by) ? "slide" : "blocked";
      events.push({ kind, by, column: falling.column });
      break;
    }
    case "cycleUp":
    case "cycleDown": {
      const up = input === "cycleUp";
      falling.piece = up ? cycleUp(falling.piece) : cycleDown(falling.piece);
      events.push({ kind: "cycle", up, column: falling.column });
      break;
    }
    case "softDrop": {
      const rows = drop(game, falling, Math.max(gravityOf(game), game.rules.softDropSpeed));
      if (rows > 0) events.push({ kind: "softDrop", column: falling.column });
      break;
    }
    case "hardDrop": {
      const fromY = falling.y;
      drop(game, falling, fromY);
      events.push({ kind: "hardDrop", column: falling.column, fromY, toY: falling.y });
      break;
    }
  }
}

function gravityOf(game: Game): number {
  return speedAt(game.rules, levelOf(game));
}

/** Drops the piece and scores the drop. Returns the number of rows scored. */
function drop(game: Game, falling: Falling, units: number): number {
  const rows = fall(game.well, falling, units);
  score(game, rows * (levelOf(game) + 1));
  return rows;
}

function lock(game: Game, { piece, column }: Falling, events: GameEvent[]): void {
  const { well, chain } = game;
  const row = stackHeight(well, column);
  land(well, piece, column, levelOf(game), chain);
  game.pieces++;
  events.push({ kind: "lock", move: { piece, column }, row, points: score(game, chain.points) });
  nextStep(game, events, piece === MAGIC_PIECE ? { column, row } : null);
}

function nextStep(game: Game, events: GameEvent[], magicAt: Cell | null = null): void {
  const { well, chain, rules } = game;
  if (!markStep(well, chain)) {
    if (chain.steps > 0)
      events.push({ kind: "chainEnd", steps: chain.steps, points: rules.versus ? 0 : chain.points });
    judgeStillWell(game, events);
    return;
  }
  const levelBefore = levelOf(game);
  const points = score(game, chain.latestStep.points);
  const cells = markedCells(well);
  game.jewels += chain.latestStep.jewels;
  if (cells.some(({ column, row }) => row === 0 && column === game.mark)) game.mark = null;
  if (chain.steps > game.longestChain) [game.longestChain, game.chainAt] = [chain.steps, game.pieces];
  game.phase = { kind: "bursting", ticksLeft: rules.timings.burst, cells };
  events.push({
    kind: "step",
    step: chain.steps,
    cells,
    points,
    total: rules.versus ? 0 : chain.points,
    magicAt,
  });
  emitLevel(game, levelBefore, events);
}

function judgeStillWell(game: Game, events: GameEvent[]): void {
  if (hasMetTarget(game)) end(game, "cleared", events);
  else if (standsAboveRim(game.well)) end(game, "toppedOut", events);
  else if (isSolved(game)) end(game, "solved", events);
  else game.phase = { kind: "waiting", ticksLeft: game.rules.timings.entry };
}

function isSolved({ goal, well, chain }: Game): boolean {
  return isPuzzleGoal(goal) && meetsGoal(goal, chain.steps, highestStack(well));
}

function nextPiece(game: Game, events: GameEvent[]): void {
  const piece = takePiece(game.queue, game.rules, game.jewels);
  if (piece === null) {
    end(game, "outOfPieces", events);
    return;
  }
  game.phase = enter(game.well, piece, game.rules.entryRow);
  events.push({ kind: "enter", piece });
}

export function end(game: Game, ending: Ending, events: GameEvent[]): void {
  game.phase = { kind: "over", ending };
  events.push({ kind: "over", ending });
}
