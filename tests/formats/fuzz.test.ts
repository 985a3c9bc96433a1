import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { makeBackupFile, parseBackupFile } from "../../src/formats/backup-file.ts";
import { FileError } from "../../src/formats/file-error.ts";
import { pack } from "../../src/formats/packing.ts";
import { resultOf, verify } from "../../src/formats/replay.ts";
import {
  makeReplayFile,
  makeReplayLink,
  openReplayFile,
  parseReplayFile,
  parseReplayLink,
} from "../../src/formats/replay-file.ts";
import { ownWell } from "../../src/modes/seats.ts";
import { BACKUP, forged, REPLAYS, replayText } from "../replay/files.ts";

const RUNS = { seed: 4, numRuns: 400 };
const RELEASED_TEXTS = REPLAYS.map((file) => readFileSync(file, "utf8"));
const REPLAY_TEXTS = [...RELEASED_TEXTS, ...RELEASED_TEXTS.map(parseReplayFile).map(makeReplayFile)];
const BACKUP_TEXT = readFileSync(BACKUP, "utf8");

/** Any other error fails the test. */
function readOrRefuse(read, text) {
  try {
    return read(text);
  } catch (error) {
    if (error instanceof FileError) return "refused";
    throw error;
  }
}

test.each([
  ["replay", parseReplayFile, replayText("flash")],
  ["link", parseReplayLink, makeReplayLink(parseReplayFile(replayText("flash")))],
  ["backup", parseBackupFile, BACKUP_TEXT],
])("a %s with any stretch changed is refused, or means what it did", (_, read, text) => {
  const whole = read(text);
  fc.assert(
    fc.property(fc.nat(text.length), fc.nat(20), fc.string({ maxLength: 5 }), (at, length, scrawl) => {
      const outcome = readOrRefuse(read, text.slice(0, at) + scrawl + text.slice(at + length));
      expect(["refused", whole]).toContainEqual(outcome);
    }),
    RUNS,
  );
});

function placesIn(value) {
  if (typeof value !== "object" || value === null) return [];
  return Object.keys(value).flatMap((key) => [[value, key], ...placesIn(value[key])]);
}

const anyValue = fc.oneof(
  fc.integer({ min: -1, max: 70 }),
  fc.constantFrom(null, 2 ** 53 - 1, 1e300, "***", "RRRRRR", ["RRRRRR", "......", "GGG..."]),
  fc.uint8Array().map(pack),
  fc.jsonValue({ maxDepth: 2 }),
);

function anyForgery(texts) {
  return fc.tuple(fc.constantFrom(...texts), fc.nat(), anyValue).map(([text, place, value]) =>
    forged(text, (fields) => {
      const places = placesIn(fields);
      const [holder, key] = places[place % places.length];
      holder[key] = value;
    }),
  );
}

test("a replay with any value forged is refused, or plays to a sound well", () => {
  fc.assert(
    fc.property(anyForgery(REPLAY_TEXTS), (text) => {
      const opened = readOrRefuse(openReplayFile, text);
      if (opened === "refused") return;
      const { score, board } = resultOf(verify(opened.fields).end, ownWell(opened.fields));
      expect(score).toBeGreaterThanOrEqual(0);
      expect(board.length).toBeLessThanOrEqual(opened.fields.rules.height + 3);
    }),
    { ...RUNS, numRuns: 1000 },
  );
});

test("a backup with any value forged is refused, or has sound games", () => {
  fc.assert(
    fc.property(anyForgery([BACKUP_TEXT, makeBackupFile(parseBackupFile(BACKUP_TEXT))]), (text) => {
      const { games = [] } = readOrRefuse(parseBackupFile, text);
      for (const { summary } of games) {
        expect(Number.isSafeInteger(summary.score) && !Number.isNaN(+new Date(summary.startedAt))).toBe(true);
      }
    }),
    RUNS,
  );
});
