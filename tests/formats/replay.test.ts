import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { briskReplay, ENDLESS } from "../../harness/brisk-player.ts";
import { MAX_WELLS } from "../../src/engine/rules.ts";
import { soloGame } from "../../src/engine/state.ts";
import { pack } from "../../src/formats/packing.ts";
import {
  makeReplayFile,
  makeReplayLink,
  parseReplayFile,
  parseReplayLink,
} from "../../src/formats/replay-file.ts";
import { playUntil, startPlayback } from "../../src/formats/tape.ts";
import { indexReplay, seek } from "../../src/runner/replay-index.ts";
import { BACKUP, forged, playParty, replayText } from "../replay/files.ts";

const TEN_MINUTES = briskReplay(ENDLESS, 7, 36_000);
const TEXT = replayText("arcade");

test("a file and a link give back the same replay, and ten brisk minutes fit in 20 kB", () => {
  const [file, link] = [makeReplayFile(TEN_MINUTES), makeReplayLink(TEN_MINUTES)];
  expect(TEN_MINUTES.ticks).toBe(36_000);
  expect(parseReplayFile(file)).toEqual(TEN_MINUTES);
  expect(parseReplayLink(link)).toEqual(TEN_MINUTES);
  expect(Math.max(file.length, link.length)).toBeLessThan(20_000);
});

test("a party of 40 comes back whole from its file, and is refused with two places swapped", () => {
  const party = playParty(MAX_WELLS);
  const file = makeReplayFile(party);
  expect([party.seats.length, party.result.match.places.length]).toEqual([40, 40]);
  expect(parseReplayFile(file)).toEqual(party);
  const swapped = forged(file, ({ result: { match } }) => match.places.push(...match.places.splice(38, 1)));
  expect(() => parseReplayFile(swapped)).toThrow("do not give the result");
});

test("a seek gives the state of straight play, in any order", () => {
  const survey = indexReplay(TEN_MINUTES, 0);
  for (const ticks of [36_000, 0, 7200, 3599, 3601, 7200, 20_011]) {
    const straight = playUntil(startPlayback(TEN_MINUTES), { ...TEN_MINUTES, ticks });
    expect(seek(survey, ticks)).toEqual(straight);
  }
});

test("the survey marks each chain once, with its length", () => {
  const { chains, pieceStarts } = indexReplay(TEN_MINUTES, 0);
  const game = soloGame(playUntil(startPlayback(TEN_MINUTES), TEN_MINUTES));
  expect(new Set(chains.map(({ at }) => at)).size).toBe(chains.length);
  expect(Math.max(...chains.map(({ steps }) => steps))).toBe(game.longestChain);
  expect(pieceStarts.length - game.pieces).toBe(game.phase.kind === "falling" ? 1 : 0);
});

test("a replay that an editor has laid out again still opens", () => {
  const pretty = JSON.stringify(JSON.parse(TEXT), null, 2).replaceAll("\n", "\r\n");
  expect(parseReplayFile(`\uFEFF${pretty}`)).toEqual(parseReplayFile(TEXT));
});

const withFields = (fields) => forged(TEXT, (replay) => Object.assign(replay, fields));

test.each([
  ["nothing", "", "it is empty"],
  ["half of one", TEXT.slice(0, 300), "cut short"],
  ["a position", "size: 6x13\nRGB...", "not a replay or a backup"],
  ["a backup", readFileSync(BACKUP, "utf8"), "it is a backup, not a replay"],
  ["a newer one", TEXT.replace('"version":1', '"version":9'), "newer release (format 9)"],
  ["an edited one", TEXT.replace('"title":null', '"title":"mine"'), "checksum does not match"],
  ["a false score", forged(TEXT, ({ result }) => result.score++), "do not give the result"],
  ["a well of no width", forged(TEXT, ({ rules }) => Object.assign(rules, { width: 0 })), '"rules.width"'],
  ["a well with no seat", forged(makeReplayFile(TEN_MINUTES), ({ seats }) => seats[0].well++), '"seats"'],
  ["a flood of inputs", withFields({ inputs: pack(new Uint8Array(2000)) }), '"inputs"'],
  ["one of 25 hours", withFields({ ticks: 25 * 216_000 }), "limit of 24 hours"],
  [
    "one that swells",
    withFields({ inputs: pack(new Uint8Array(9 * 2 ** 20)) }),
    "unpacked, it is larger than the limit of 8 MiB",
  ],
  ["one of 5 MiB", withFields({ inputs: "A".repeat(5 * 2 ** 20) }), "limit of 4 MiB"],
])("%s is refused", (_, text, cause) => {
  expect(() => parseReplayFile(text)).toThrow(cause);
});

test("a link that is cut anywhere is refused", () => {
  const link = makeReplayLink(parseReplayFile(TEXT));
  fc.assert(
    fc.property(fc.nat(link.length - 3), (length) => {
      expect(() => parseReplayLink(link.slice(0, length))).toThrow(/cut short|empty/);
    }),
    { seed: 4 },
  );
});
