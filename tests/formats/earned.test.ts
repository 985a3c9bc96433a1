// A result counts only if it was earned under its mode's own rules.

import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { briskReplay } from "../../harness/brisk-player.ts";
import { checkGame, parseBackupFile } from "../../src/formats/backup-file.ts";
import { setupOf } from "../../src/formats/replay.ts";
import { makeReplayFile, parseReplayFile } from "../../src/formats/replay-file.ts";
import { playUntil, startPlayback } from "../../src/formats/tape.ts";
import { practiceFrom, retryFrom } from "../../src/modes/practice.ts";
import { tableOf } from "../../src/modes/ranking.ts";
import { modeRules, modeSetup } from "../../src/modes/setup.ts";
import { isStandard, withCurrentRules } from "../../src/modes/standard.ts";
import { MODE_NAMES, optionsOf } from "../../src/modes/table.ts";
import { unrankUnproven } from "../../src/web/storage/merge.ts";
import { gameToContinue } from "../../src/web/storage/tables.ts";
import { setupIn, withRules } from "../engine/games.ts";
import { faultText, REPLAYS, replayText } from "../replay/files.ts";
import { summary } from "../summaries.ts";

const gamesIn = (text) => parseBackupFile(text).games;

test("every mode is standard with every value of each of its options", () => {
  const setups = MODE_NAMES.flatMap((mode) => [
    // A puzzle's id comes from its position.
    mode === "puzzle" ? setupIn("goal: clear\npieces: RRR") : modeSetup(mode),
    ...optionsOf(mode).flatMap(([name, { values }]) =>
      values.map((value) => modeSetup(mode, { [name]: value })),
    ),
  ]);
  expect(setups.filter((setup) => !isStandard(setup))).toEqual([]);
});

test.each(REPLAYS)("%s is standard, and so is Practice from it", (file) => {
  const replay = parseReplayFile(readFileSync(file, "utf8"));
  const [game] = playUntil(startPlayback(replay), { ...replay, ticks: replay.ticks >> 1 }).games;
  expect([replay, practiceFrom(game, null), retryFrom(game, null)].map(isStandard)).toEqual([
    true,
    true,
    true,
  ]);
});

test.each([
  ["classic", { startScore: 1 }],
  ["classic", { colours: 3 }],
  ["arcade", { startLevel: 3 }],
  ["flash", { flashRows: 1 }],
  ["daily", { timeLimit: null }],
  ["versus-cpu", { board: ["R....."] }],
  ["drill", { jewelsPerMagic: 1 }],
])("%s with %j is not, and has no table", (mode, changes) => {
  const setup = { ...modeSetup(mode), rules: { ...modeRules(mode), ...changes } };
  expect([isStandard(setup), tableOf(setup)]).toEqual([false, null]);
});

test("a puzzle is standard only with its own position and a puzzle's rules", () => {
  const puzzle = setupIn("goal: clear\npieces: RRR");
  const changed = [{}, { jewelsPerMagic: 1 }, { board: ["R....."] }].map((rules) => withRules(puzzle, rules));
  expect(changed.map(isStandard)).toEqual([true, false, false]);
});

test.each([
  ["flash/rows=9", modeSetup("flash", { rows: 2 })],
  ["arcade", modeSetup("arcade", { level: 10 })],
  ["arcade/level=0", modeSetup("arcade")],
  ["classic", modeSetup("classic", { level: 9 })],
  ["classic", modeSetup("original")],
  ["classic", { ...modeSetup("original"), mode: "classic" }],
  ["sprint", { ...modeSetup("sprint"), goal: { kind: "jewels", jewels: 3 } }],
])("a replay that claims %s with another id's rules or goal opens, and does not rank", (id, setup) => {
  const replay = parseReplayFile(makeReplayFile(briskReplay({ ...setup, id }, 1, 200)));
  const claimed = setupOf(replay, false);
  expect([claimed.id, isStandard(claimed), tableOf(claimed)]).toEqual([id, false, null]);
});

test("a rematch of the first release's duel has today's rules, and a position or changed rules keep their own", () => {
  const old = setupOf(parseReplayFile(replayText("versus-cpu")), false);
  const today = modeRules("versus-cpu");
  expect(old.rules).not.toEqual(today);
  expect(withCurrentRules(old)).toEqual({ ...old, rules: today });
  const kept = [setupIn("goal: clear\npieces: RRR"), withRules(modeSetup("classic"), { colours: 3 })];
  expect(kept.map(withCurrentRules)).toEqual(kept);
});

test("a replay that goes on after its end is refused", () => {
  expect(() => parseReplayFile(faultText("ticks-after-end.json"))).toThrow("the length that it claims");
});

test("an imported result is the one that its replay gives", () => {
  expect(gamesIn(faultText("backup-false-score.json")).map(checkGame)).toMatchObject([
    { fault: "corrected", summary: { score: 1_125_074, table: "classic.0" } },
  ]);
  expect(gamesIn(faultText("backup-unfinished-own-rules.json")).map(checkGame)).toMatchObject([
    { summary: { isStandard: false, table: null } },
  ]);
});

test("an imported best with no replay does not rank, and a pruned lesser game does", () => {
  const own = Array.from({ length: 10 }, (_, number) => summary(number));
  const incoming = [summary(20, { score: 99_999 }), summary(21, { score: 5 })].map((game) =>
    checkGame({ summary: game, replay: null }),
  );
  const { proven, unproven } = unrankUnproven(own, incoming);
  expect([unproven, ...proven.map((game) => game.summary.isUnranked)]).toEqual([1, true, false]);
});

test("Continue passes over a retried move and a game dated in the future", () => {
  const real = summary(1, { ending: null });
  const retry = summary(2, { mode: "practice", seedWasChosen: true, ending: null });
  expect(gameToContinue([real, retry, summary(3, { savedAt: 8e15 })])).toBe(real);
});
