// A race: the player's runner, and a second one that plays another game's tape beside it.

import type { Replay } from "../../formats/replay.ts";
import { startOfPiece, startPlayback } from "../../formats/tape.ts";
import { currentTick } from "../../runner/runner.ts";
import type { Dispose } from "../browser/dispose.ts";
import { disposeAll } from "../browser/dispose.ts";
import type { GameView } from "./game-view.ts";
import { isAtRest, present, seekView, stepView } from "./game-view.ts";

/** A ghost that is further behind than this jumps, as it must after a reload. */
const MOST_TICKS_A_FRAME = 30;

function followByClock(ghost: GameView, replay: Replay, { runner }: GameView): void {
  const due = currentTick(runner);
  const lag = Math.min(due, replay.ticks) - currentTick(ghost.runner);
  if (lag < 0 || lag > MOST_TICKS_A_FRAME)
    seekView(ghost, replay, startPlayback(replay), Math.min(due, replay.ticks));
  else for (let step = 0; step < lag; step++) stepView(ghost);
}

/** With no gravity, time is nothing. The ghost plays each piece once the player has, without its pauses. */
function followByPieces(ghost: GameView, replay: Replay, { runner }: GameView): void {
  const due = runner.state.game.pieces;
  const lag = () => (currentTick(ghost.runner) < replay.ticks ? due - ghost.runner.state.game.pieces : 0);
  const isFalling = () => ghost.runner.state.game.phase.kind === "falling";
  if (ghost.runner.state.game.pieces > due || lag() > 5) seekView(ghost, replay, startOfPiece(replay, due));
  else if (!isFalling()) stepView(ghost);
  else while (isFalling() && lag() > 0) stepView(ghost);
}

/** Keeps the ghost level with the player's game. */
export function followRace(ghost: GameView, replay: Replay, own: GameView): Dispose {
  const follow = own.setup.rules.timings.lock === null ? followByPieces : followByClock;

  function onFrame(): void {
    follow(ghost, replay, own);
    if (ghost.ending.peek() !== null && !isAtRest(ghost)) stepView(ghost);
    ghost.clock.fraction = own.clock.fraction;
    present(ghost);
  }

  onFrame();
  return disposeAll(
    own.frames.on(onFrame),
    own.status.subscribe((status) => {
      ghost.status.value = status;
    }),
  );
}
