import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { briskReplay } from "../../harness/brisk-player.ts";
import { createGame, levelOf } from "../../src/engine/game.ts";
import { soloGame } from "../../src/engine/state.ts";
import { tick } from "../../src/engine/tick.ts";
import { parseBackupFile } from "../../src/formats/backup-file.ts";
import { parseLink } from "../../src/formats/link.ts";
import { LINK_CAUSES } from "../../src/formats/link-causes.ts";
import { verify } from "../../src/formats/replay.ts";
import { makeReplayLink, parseReplayFile } from "../../src/formats/replay-file.ts";
import { readReplayLink } from "../../src/formats/replay-link.ts";
import { startOfPiece } from "../../src/formats/tape.ts";
import { withSoftDrop } from "../../src/modes/base-rules.ts";
import { MEDALS, medalFor, medalOfGame, nextMedal } from "../../src/modes/medals.ts";
import { practiceFrom } from "../../src/modes/practice.ts";
import { meritOf, TABLES, tableOf } from "../../src/modes/ranking.ts";
import { modeRules, modeSetup } from "../../src/modes/setup.ts";
import { splitsOf } from "../../src/runner/replay-index.ts";
import { setupIn } from "../engine/games.ts";
import { replayText } from "../replay/files.ts";

describe("Sprint", () => {
  const replay = briskReplay(modeSetup("sprint"), 1, Infinity);
  const game = soloGame(verify(replay).end);

  test("ends at level 0 once 150 jewels have cleared, and its stopwatch stops with the last split", () => {
    expect([replay.result.ending, levelOf(game), game.jewels >= 150]).toEqual(["cleared", 0, true]);
    expect(splitsOf(replay)).toHaveLength(5);
    expect(splitsOf(replay).at(-1)).toBe(game.ticks);
  });

  test("goes on as Practice with no target", () => {
    expect(practiceFrom(game, null).goal).toBeNull();
  });
});

test("Chain has 60 pieces, shows none after the last, and notes the piece of its longest chain", () => {
  const replay = briskReplay(modeSetup("chain"), 2, Infinity);
  const game = soloGame(verify(replay).end);
  expect([replay.result.ending, game.pieces, soloGame(startOfPiece(replay, 59)).queue.next]).toEqual([
    "outOfPieces",
    60,
    null,
  ]);
  expect(
    [game.chainAt - 1, game.chainAt].map(
      (pieces) => soloGame(startOfPiece(replay, pieces)).longestChain === game.longestChain,
    ),
  ).toEqual([false, true]);
});

test("Chain ranks by the longest chain, and then by the fewest pieces", () => {
  const merits = [
    [5, 60],
    [6, 60],
    [6, 20],
  ].map(([longestChain, chainAt]) => meritOf({ mode: "chain", longestChain, chainAt }));
  expect(merits).toEqual(merits.toSorted((one, other) => one - other));
  expect(new Set(merits).size).toBe(3);
});

test("every step of a chain carries its total so far", () => {
  const game = createGame(setupIn("pieces: BGR\n.Y....\n.RR.GG"), 1);
  const steps = Array.from({ length: 200 }, () => tick(game, game.pieces === 0 ? ["hardDrop"] : []))
    .flat()
    .filter(({ kind }) => kind === "step");
  expect(steps.map(({ points, total }) => [points, total])).toEqual([
    [30, 30],
    [60, 90],
  ]);
});

test.each(TABLES)("%s has four medals, each harder than the last", (table) => {
  const earned = [];
  for (let next = nextMedal(table, -Infinity); next; next = nextMedal(table, next.merit))
    earned.push([medalFor(table, next.merit), medalFor(table, next.merit - 1)]);
  expect(earned).toEqual(MEDALS.map((medal, index) => [medal, MEDALS[index - 1]]));
});

test("a game of the first release earns its medal, and an unranked one earns none", () => {
  const { summary } = parseBackupFile(readFileSync("tests/fixtures/backup-1.json", "utf8")).games.find(
    (game) => game.summary.ending,
  );
  const game = { ...summary, mode: "classic", table: "classic.0", score: nextMedal("classic.0", 0).merit };
  expect([game, { ...game, table: null }, { ...game, isUnranked: true }].map(medalOfGame)).toEqual([
    "bronze",
    undefined,
    undefined,
  ]);
});

test("a chosen soft drop ranks, and any other speed does not", () => {
  const tableWith = (ticks) =>
    tableOf({ ...modeSetup("classic"), rules: withSoftDrop(modeRules("classic"), ticks) });
  expect([1, 4, 0.5].map(tableWith)).toEqual(["classic.0", "classic.0", null]);
});

test("a race link deals its replay's pieces and sets no record; a match cannot be raced", () => {
  const linkOf = (name) =>
    parseLink(`#race=${makeReplayLink(parseReplayFile(replayText(name)))}`, { replay: readReplayLink });
  const { setup } = linkOf("classic");
  const ghost = parseReplayFile(replayText("classic"));
  expect([setup.seed, setup.rules, tableOf(setup)]).toEqual([ghost.seed, ghost.rules, null]);
  expect(linkOf("versus-local").explain({ badLink: LINK_CAUSES })).toContain("only a game in one well");
  const misnamed = makeReplayLink({ ...ghost, mode: "versus-online" });
  expect(parseLink(`#race=${misnamed}`, { replay: readReplayLink }).kind).toBe("unreadable");
});
