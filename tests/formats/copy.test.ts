import { expect, test } from "vitest";
import { drawPiece } from "../../src/engine/queue.ts";
import { soloGame } from "../../src/engine/state.ts";
import { checkGame, makeBackupFile, parseBackupFile } from "../../src/formats/backup-file.ts";
import { withoutSecretSeed } from "../../src/formats/copy.ts";
import { ghostOf, storedGhost } from "../../src/formats/ghost.ts";
import { replayOf, setupOf, verify } from "../../src/formats/replay.ts";
import { parseReplayFile } from "../../src/formats/replay-file.ts";
import { summaryFields } from "../../src/formats/summary.ts";
import { playUntil, startPlayback } from "../../src/formats/tape.ts";
import { RANKED_MODES } from "../../src/modes/ranking.ts";
import { withCurrentRules } from "../../src/modes/standard.ts";
import { changesToMerge } from "../../src/web/storage/merge.ts";
import { replayText } from "../replay/files.ts";
import { summary } from "../summaries.ts";

/** The mode's stored game as the history would hold it, after this share of its ticks. */
function savedGame(mode, share, seedWasChosen = false) {
  const whole = parseReplayFile(replayText(mode));
  const recording = { ...whole, ticks: Math.floor(share * whole.ticks) };
  const [setup, end] = [setupOf(whole, seedWasChosen), playUntil(startPlayback(recording), recording)];
  return {
    summary: summary(1, summaryFields(setup, whole.seed, end)),
    replay: replayOf(setup, recording, end),
  };
}

function queueOf(replay) {
  const { next, random } = soloGame(verify(replay).end).queue;
  return { next, later: Array.from({ length: 5 }, () => drawPiece(random, replay.rules.colours)) };
}

const throughBackup = (game) =>
  parseBackupFile(makeBackupFile({ settings: {}, puzzles: [], games: [game] })).games.map(checkGame);

test.each(RANKED_MODES.filter((mode) => mode !== "daily"))(
  "a copy of an unfinished game of %s has its past and not its future, and does not rank",
  (mode) => {
    const game = savedGame(mode, 0.6);
    const [copy] = throughBackup(withoutSecretSeed(game));
    expect(copy).toMatchObject({
      fault: null,
      summary: { table: null, isCopy: true, score: game.summary.score },
      replay: { result: game.replay.result },
    });
    expect(queueOf(copy.replay).next).toBe(queueOf(game.replay).next);
    expect(queueOf(copy.replay).later).not.toEqual(queueOf(game.replay).later);
    expect(JSON.stringify(withoutSecretSeed(game))).not.toContain(`"seed":${game.replay.seed},`);
    expect(withCurrentRules(copy.replay).rules).toEqual(game.replay.rules);
    // Importing it where the game itself is kept changes nothing.
    expect(changesToMerge([game.summary], [copy])).toEqual([]);
  },
);

test.each([
  ["a finished game", savedGame("flash", 1)],
  ["a Daily", savedGame("daily", 0.5)],
  ["a game whose seed was chosen", savedGame("flash", 0.5, true)],
])("%s is handed out as it is", (_, game) => {
  expect(withoutSecretSeed(game)).toBe(game);
});

test("a race keeps its ghost through a backup", () => {
  const ghost = { ...ghostOf(savedGame("sprint", 1).replay), name: "Ana" };
  const [{ replay }] = changesToMerge([], throughBackup({ ...savedGame("sprint", 0.1, true), ghost }));
  expect(replay.ghost).toEqual(storedGhost(ghost));
});

test.each([0.8, 1])(
  "a copy and its original never replace each other, with the other played to %d",
  (share) => {
    const paused = savedGame("classic", 0.5);
    const further = savedGame("classic", share);
    const asCopy = (game) => ({ ...game, summary: { ...game.summary, isCopy: true, savedAt: 9000 } });
    const idsOf = (own, incoming) => changesToMerge([own.summary], [incoming]).map(({ id }) => id);
    const anotherId = [expect.stringMatching(/^game-1~/)];
    expect([idsOf(paused, asCopy(further)), idsOf(asCopy(paused), further)]).toEqual([anotherId, anotherId]);
    expect(idsOf(further, asCopy(paused))).toEqual([]);
  },
);
