// A result counts only if it was earned under its mode's own rules.

import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { makeBackupFile, parseBackupFile } from "../../src/formats/backup-file.ts";
import { checkGame } from "../../src/formats/check-backup.ts";
import { parseReplayFile } from "../../src/formats/replay-file.ts";
import { playUntil, startPlayback } from "../../src/formats/tape.ts";
import { tableOf } from "../../src/modes/ranking.ts";
import { modeRules, modeSetup, practiceFrom, retryFrom } from "../../src/modes/setup.ts";
import { isStandard } from "../../src/modes/standard.ts";
import { MODE_NAMES, optionsOf } from "../../src/modes/table.ts";
import { unrankUnproven } from "../../src/web/storage/merge.ts";
import { gameToContinue } from "../../src/web/storage/tables.ts";
import { BACKUP, faultText, REPLAYS } from "../replay/files.ts";
import { summary } from "../summaries.ts";

const gamesIn = (text) => parseBackupFile(text).games;

test("every mode is standard with every value of each of its options", () => {
  const setups = MODE_NAMES.flatMap((mode) => [
    modeSetup(mode),
    ...optionsOf(mode).flatMap(([name, { values }]) =>
      values.map((value) => modeSetup(mode, { [name]: value })),
    ),
  ]);
  expect(setups.filter((setup) => !isStandard(setup))).toEqual([]);
});

test.each(REPLAYS)("%s is standard, and so is Practice from it", (file) => {
  const replay = parseReplayFile(readFileSync(file, "utf8"));
  const { game } = playUntil(startPlayback(replay), { ...replay, ticks: replay.ticks >> 1 });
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
  ["puzzle", { jewelsPerMagic: 1 }],
])("%s with %j is not, and has no table", (mode, changes) => {
  const setup = { ...modeSetup(mode), rules: { ...modeRules(mode), ...changes } };
  expect([isStandard(setup), tableOf(setup)]).toEqual([false, null]);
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

test("no game in the first release's backup needs correcting", () => {
  const faults = gamesIn(readFileSync(BACKUP, "utf8")).map((game) => checkGame(game).fault);
  expect(new Set(faults)).toEqual(new Set([null]));
});

test("an imported best with no replay does not rank, and a pruned lesser game does", () => {
  const own = Array.from({ length: 10 }, (_, number) => summary(number));
  const incoming = [summary(20, { score: 99_999 }), summary(21, { score: 5 })].map((game) =>
    checkGame({ summary: game, replay: null }),
  );
  const { proven, unproven } = unrankUnproven(own, incoming);
  expect([unproven, ...proven.map((game) => game.summary.isUnranked)]).toEqual([1, true, false]);
});

const sorted = (text) =>
  JSON.stringify(
    JSON.parse(text),
    (_, value) => (value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort()) : value),
    2,
  );

test("a file whose keys have been sorted is the same file", () => {
  expect(parseReplayFile(faultText("replay-sorted.json")).result.score).toBe(4638);
  for (const text of REPLAYS.map((file) => readFileSync(file, "utf8")))
    expect(parseReplayFile(sorted(text))).toEqual(parseReplayFile(text));
  const puzzles = [{ id: "a", savedAt: 1, text: "RGB" }];
  const backup = makeBackupFile({ ...parseBackupFile(readFileSync(BACKUP, "utf8")), puzzles });
  expect(parseBackupFile(sorted(backup))).toEqual(parseBackupFile(backup));
});

test("Continue passes over a retried move and a game dated in the future", () => {
  const real = summary(1, { ending: null });
  const retry = summary(2, { mode: "practice", seedWasChosen: true, ending: null });
  expect(gameToContinue([real, retry, summary(3, { savedAt: 8e15 })])).toBe(real);
});
