// A seed gives away every piece to come. So while a game can still rank, only Continue gets its seed, and the viewer,
// the review, files, links and backups get a copy. A copy plays the same up to its last tick, and has other pieces after.

import { makeBoard } from "../engine/board.ts";
import { createGame } from "../engine/game.ts";
import type { Piece } from "../engine/piece.ts";
import { drawPiece } from "../engine/queue.ts";
import { createRandom, hashOf } from "../engine/random.ts";
import type { Rules } from "../engine/rules.ts";
import { soloGame } from "../engine/state.ts";
import { MODES } from "../modes/table.ts";
import type { SavedGame } from "./backup-file.ts";
import type { Replay } from "./replay.ts";
import type { Summary } from "./summary.ts";
import { playUntil, startPlayback } from "./tape.ts";

/** True for an unfinished game that can rank. Daily's pieces are no secret. */
export function hasSecretSeed({ mode, table, ending }: Summary): boolean {
  return table !== null && ending === null && MODES[mode].seed === "random";
}

/** The rules, with all that the seed has dealt so far written into them. */
function rulesWithDeal(replay: Replay): Rules {
  const { rules, seed } = replay;
  const { queue } = soloGame(playUntil(startPlayback(replay), replay));
  const random = createRandom(seed);
  const pieces: Piece[] = [];
  while (random.state !== queue.random.state) pieces.push(drawPiece(random, rules.colours));
  const { well, mark } = createGame(replay, seed);
  return { ...rules, pieces, board: makeBoard(well), mark, flashRows: null };
}

/** The game as it may be shown or handed out: itself or, if its seed is secret, a copy. */
export function withoutSecretSeed<Game extends SavedGame>(game: Game): Game {
  const { summary, replay } = game;
  if (!hasSecretSeed(summary)) return game;
  // The id is random, and has nothing to do with the true seed.
  const seed = hashOf(summary.id);
  return {
    ...game,
    summary: { ...summary, seed, table: null, isStandard: false, isCopy: true },
    replay: replay && { ...replay, seed, rules: rulesWithDeal(replay) },
  };
}
