// What the releases wrote opens whole. The fixtures are their own files, and are never edited.

import { readFileSync } from "node:fs";
import { dequal } from "dequal";
import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { briskReplay } from "../../harness/brisk-player.ts";
import { createRandom, drawBelow } from "../../src/engine/random.ts";
import { checkGame, makeBackupFile, parseBackupFile } from "../../src/formats/backup-file.ts";
import { resultOf, setupOf, verify } from "../../src/formats/replay.ts";
import { makeReplayFile, parseReplayFile } from "../../src/formats/replay-file.ts";
import { Summary, summaryFields } from "../../src/formats/summary.ts";
import { VERSION } from "../../src/formats/upgrade.ts";
import { setupOfTable, TABLES, tableOf } from "../../src/modes/ranking.ts";
import { firstRung } from "../../src/modes/seats.ts";
import { modeSetup } from "../../src/modes/setup.ts";
import { isStandard } from "../../src/modes/standard.ts";
import { MODE_NAMES, MODES } from "../../src/modes/table.ts";
import { COURSE_ENTRIES, DRILL_ENTRIES, VERSUS_ENTRIES } from "../../src/web/gameplay/lesson-catalogue.ts";
import { solvedIn } from "../../src/web/storage/progress.ts";
import { withRules } from "../engine/games.ts";
import { BACKUPS, faultText, REPLAYS } from "../replay/files.ts";
import { summary } from "../summaries.ts";

const textOf = (file) => readFileSync(file, "utf8");

const random = createRandom(3);
const ORDERS = [
  (entries) => entries.toSorted(([one], [other]) => (one < other ? -1 : 1)),
  (entries) => entries.toReversed(),
  (entries) =>
    entries.reduce((mixed, entry) => mixed.toSpliced(drawBelow(random, mixed.length + 1), 0, entry), []),
];

/** The same JSON with every object's keys sorted, reversed and shuffled. */
const reordered = (text) =>
  ORDERS.map((order) =>
    JSON.stringify(
      JSON.parse(text),
      (_, value) =>
        value?.constructor === Object ? Object.fromEntries(order(Object.entries(value))) : value,
      2,
    ),
  );

/** Checks that the file, and today's version of it, mean the same in any order. Returns today's. */
function expectSameInAnyOrder(text, parse, make) {
  const whole = parse(text);
  const current = make(whole);
  expect(JSON.parse(current).version).toBe(VERSION);
  for (const copy of [current, ...reordered(text), ...reordered(current)]) expect(parse(copy)).toEqual(whole);
  return current;
}

function expectRefusedInAnyOrder(edited, parse) {
  for (const copy of [edited, ...reordered(edited)])
    expect(() => parse(copy)).toThrow("checksum does not match");
}

describe.each(REPLAYS)("%s", (file) => {
  const text = textOf(file);

  test("gives the result that it was saved with, by standard rules, against the same opponent", () => {
    const { result, opponent, names } = JSON.parse(text);
    const replay = parseReplayFile(text);
    const { ok, end } = verify(replay);
    const { match, ...own } = resultOf(end, 0);
    expect({ ...own, match: match && { wins: match.wins, board: match.boards[1] } }).toEqual({
      match: null,
      ...result,
    });
    expect([ok, isStandard(replay), firstRung(replay)]).toEqual([true, true, opponent ?? null]);
    expect(replay.seats.flatMap(({ name }) => name ?? [])).toEqual(names ?? []);
  });

  test("opens with its keys in any order, unless it has been edited", () => {
    const current = expectSameInAnyOrder(text, parseReplayFile, makeReplayFile);
    for (const whole of [text, current])
      expectRefusedInAnyOrder(JSON.stringify({ ...JSON.parse(whole), title: "Edited" }), parseReplayFile);
  });
});

test("there is a released replay of every mode but the newest", () => {
  const modes = REPLAYS.map((file) => JSON.parse(textOf(file)).mode);
  expect(new Set([...modes, "party"])).toEqual(new Set(MODE_NAMES));
});

test("a replay that a formatter has sorted opens", () => {
  expect(parseReplayFile(faultText("replay-sorted.json")).result.score).toBe(4638);
});

describe.each(BACKUPS)("%s", (file) => {
  const text = textOf(file);

  test("opens with its keys in any order, unless it has been edited", () => {
    const current = expectSameInAnyOrder(text, parseBackupFile, makeBackupFile);
    const edit = (whole) => whole.replace(/"startedAt":\d+/, '"startedAt":1');
    expectRefusedInAnyOrder(edit(current), parseBackupFile);
    // Version 1 fixed no order for some keys, so its checksum says nothing once they have been moved.
    if (JSON.parse(text).version > 1) expectRefusedInAnyOrder(edit(text), parseBackupFile);
    else expect(() => parseBackupFile(edit(text))).toThrow("checksum does not match");
  });

  test("has no game that needs correcting, and each keeps its table, its task, its opponent and its rival", () => {
    const { games, ...rest } = parseBackupFile(text);
    const { format, version, checksum, games: written, ...writtenRest } = JSON.parse(text);
    expect(rest).toEqual({ puzzles: [], ...writtenRest });
    expect(games).toHaveLength(written.length);
    for (const [index, game] of games.entries()) {
      const { opponent = null, online, puzzle, ...kept } = written[index].summary;
      const { fault, summary: proven } = checkGame(game);
      expect(fault).toBeNull();
      // The browser's database is read without playing each replay again, so the summary must be right by itself.
      for (const read of [game.summary, proven]) {
        const seats = proven.seats.map(({ name, ...seat }) => seat);
        expect(read).toMatchObject({
          ...kept,
          seats,
          place: proven.place,
          ...(puzzle && { puzzle: game.replay.id }),
        });
        expect([firstRung(read), read.seats[1]?.name, read.online?.outcome]).toEqual([
          opponent,
          online?.rival,
          online?.outcome,
        ]);
      }
    }
  });
});

describe("lessons", () => {
  const NAMED = [...VERSUS_ENTRIES, ...COURSE_ENTRIES, ...DRILL_ENTRIES];

  /** The ids that d22d335 gave these lessons, in order. */
  const RELEASED_IDS = `
    1lhyoy0 1hzcf89
    i4wbaj 1hwnbd6 1bx6okb 7wp6f3 1wzfk5a 3usbuf 1ookw1u 1jocrz4 11x8pso ta7a3t 1vuodwp ijujoa
    1sa7p1g flgevr 13wh15 tm7dwr 11gf3ve pfnoow 8cid4j 110gygc un3lkj 1ud932l 11dunqc 206vx9
    d2ut3l kjzigv 1hqm648 170aclb 12u6yfp w407cv 1k7uvzs 87hzfs u8e6jx 1go7cyk 1saiod9 avga6v
    5p7vy2 4b9vh7 41a9s8 4v92v5 37bgpb`.match(/\w+/g);

  test("that were passed in a release are still passed, each under its own id", () => {
    const { seats, place, ...released } = summary(1, { ending: "solved", table: null });
    const games = RELEASED_IDS.map((puzzle, index) =>
      v.parse(Summary, { ...released, mode: NAMED[index].setup.mode, puzzle }),
    );
    expect(games.map((game) => [...solvedIn([game])])).toEqual(NAMED.map(({ id }) => [id]));
  });

  test("that differ only in a limit have different ids", () => {
    const [{ setup }] = DRILL_ENTRIES;
    const shorter = { ...withRules(setup, { pieceLimit: 5 }), id: "drill/shorter" };
    const played = [setup, shorter].map((lesson) =>
      parseReplayFile(makeReplayFile(briskReplay(lesson, 1, 50))),
    );
    const tasks = played.map((replay) => summaryFields(setupOf(replay, false), 1, verify(replay).end).puzzle);
    expect(tasks).toEqual(["drill/chain-3", "drill/shorter"]);
  });
});

describe("tuning", () => {
  const FILE = "tests/fixtures/setups.jsonl";
  const RECORDED = textOf(FILE).trim().split("\n").map(parseReplayFile);
  const TODAY = [
    ...TABLES.map(setupOfTable),
    ...MODE_NAMES.filter((mode) => MODES[mode].ranking === null).map((mode) => modeSetup(mode)),
  ];

  test("keeps every setup that a release has had standard, and in its table", () => {
    for (const replay of RECORDED) {
      const advice = `${replay.id} has been tuned: add its earlier values to TUNINGS in src/modes/standard.ts`;
      const table = TABLES.find((name) => setupOfTable(name).id === replay.id) ?? null;
      expect([isStandard(replay), tableOf(setupOf(replay, false))], advice).toEqual([true, table]);
    }
    expect(new Set(RECORDED.flatMap((replay) => tableOf(setupOf(replay, false)) ?? []))).toEqual(
      new Set(TABLES),
    );
  });

  test("is recorded: today's setup of each table and mode is in the file", () => {
    const missing = TODAY.filter(
      ({ mode, rules, goal }) =>
        !RECORDED.some((known) => dequal([known.mode, known.rules, known.goal], [mode, rules, goal])),
    );
    const lines = missing.map((setup) => makeReplayFile(briskReplay(setup, 0, 0)));
    expect(
      missing.map(({ id }) => id),
      `Append to ${FILE}:\n${lines.join("")}`,
    ).toEqual([]);
  });
});
