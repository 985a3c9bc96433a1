// A race: the player's runner, and a second one that plays another game's tape beside it.

import { soloGame } from "../../../engine/state.ts";
import { type Recording, startOfPiece, startPlayback } from "../../../formats/tape.ts";
import { currentTick } from "../../../runner/runner.ts";
import { type Dispose, disposeAll } from "../../browser/events.ts";
import { type GameView, isAtRest, present, seekView, stepView } from "../../gameplay/game-view.ts";

/** A ghost that is further behind than this jumps, as it must after a reload. */
const MAX_TICKS_A_FRAME = 30;

function followByClock(ghost: GameView, recording: Recording, { runner }: GameView): void {
  const due = currentTick(runner);
  const lag = Math.min(due, recording.ticks) - currentTick(ghost.runner);
  if (lag < 0 || lag > MAX_TICKS_A_FRAME)
    seekView(ghost, recording, startPlayback(recording), Math.min(due, recording.ticks));
  else for (let step = 0; step < lag; step++) stepView(ghost);
}

/** With no gravity, time is nothing. The ghost plays each piece once the player has, without its pauses. */
function followByPieces(ghost: GameView, recording: Recording, { runner }: GameView): void {
  const due = soloGame(runner.state).pieces;
  const lag = () =>
    currentTick(ghost.runner) < recording.ticks ? due - soloGame(ghost.runner.state).pieces : 0;
  const isFalling = () => soloGame(ghost.runner.state).phase.kind === "falling";
  if (soloGame(ghost.runner.state).pieces > due || lag() > 5)
    seekView(ghost, recording, startOfPiece(recording, due));
  else if (!isFalling()) stepView(ghost);
  else while (isFalling() && lag() > 0) stepView(ghost);
}

/** Keeps the ghost level with the player's game. */
export function followRace(ghost: GameView, recording: Recording, own: GameView): Dispose {
  const follow = own.setup.rules.timings.lock === null ? followByPieces : followByClock;

  function onFrame(): void {
    follow(ghost, recording, own);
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
