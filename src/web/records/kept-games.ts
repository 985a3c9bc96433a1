// Going back to a game that is in the history.
import { FileFault } from "../../replay/fault.ts";
import { type Replay, verified } from "../../replay/replay.ts";
import { isReturnVisit, openAddress, openPlay, openRefusal, openReplay } from "../navigation.ts";
import { gameInPlay } from "../play/keeping.ts";
import { type Play, pause, playAtEnd } from "../play/play.ts";
import { gameById, replayOf } from "./history.ts";
import type { Summary } from "./summary.ts";

/** A database that never answers must not leave the page blank. */
const PATIENCE_MS = 4000;

async function withReplay(id: string, use: (replay: Replay) => void): Promise<void> {
  try {
    use(verified(await replayOf(id)));
  } catch (error) {
    if (!(error instanceof FileFault)) throw error;
    openRefusal("game", (say) => say.files.damagedGame);
  }
}

function pausedPlay({ id, startedAt, seedWasChosen }: Summary, replay: Replay): Play {
  const { mode, rules, title, opponent, seed } = replay;
  const play = playAtEnd({ mode, rules, title, opponent, seed: seedWasChosen ? seed : null }, replay, {
    id,
    startedAt,
  });
  pause(play);
  return play;
}

export function watchGame({ id }: Summary): Promise<void> {
  return withReplay(id, openReplay);
}

export function continueGame(summary: Summary): Promise<void> {
  return withReplay(summary.id, (replay) => openPlay(pausedPlay(summary, replay)));
}

/** A reload in mid-game comes back to that game. Any other visit opens its address, and does not wait. */
export async function openFirstScreen(historyOpened: Promise<void>): Promise<void> {
  const id = gameInPlay();
  if (id === null || !isReturnVisit()) return openAddress(null);

  const find = async () => {
    await historyOpened;
    const summary = gameById(id);
    return summary?.ending === null ? pausedPlay(summary, verified(await replayOf(id))) : null;
  };
  const giveUp = new Promise<null>((resolve) => setTimeout(() => resolve(null), PATIENCE_MS));
  openAddress(await Promise.race([find().catch(() => null), giveUp]));
}
