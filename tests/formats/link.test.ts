import { expect, test } from "vitest";
import { parseLink as parse } from "../../src/formats/link.ts";
import { parsePositionLink, positionTextIn } from "../../src/formats/position-link.ts";
import { readReplayLink } from "../../src/formats/replay-link.ts";
import { en, es } from "../../src/web/ui/language/causes.ts";
import { parseAddress } from "../../src/web/ui/router/address.ts";
import { faultText } from "../replay/files.ts";

const parseLink = (hash) => parse(hash, { replay: readReplayLink, position: parsePositionLink });

const position = (text) => `#position=${encodeURIComponent(text)}`;

test.each([
  ["", { kind: "menu", language: null }],
  ["#lang=es", { kind: "menu", language: "es" }],
  ["#mode=classic&seed=7", { setup: { mode: "classic", seed: 7, rules: { width: 10, startLevel: 0 } } }],
  ["#mode=original", { setup: { mode: "original", seed: null } }],
  [
    "#mode=classic&seed=0&level=3&skill=2&lang=en",
    { language: "en", setup: { seed: 0, rules: { startLevel: 3 } } },
  ],
  ["#mode=flash&rows=9", { setup: { rules: { flashRows: 9 } } }],
  ["#mode=practice&size=8X9&gravity=off", { setup: { rules: { width: 8, height: 9, speeds: [0] } } }],
  ["#mode=custom&colours=3&magic=on&speed=1", { setup: { rules: { colours: 3, jewelsPerMagic: 150 } } }],
  ["#level=10&MODE=Arcade&", { setup: { mode: "arcade", rules: { startScore: 50_000 } } }],
  [
    `${position("title: 1+1 & a=b\nlevel: 4\nmoves: BGR@3\nY.....\nRR.GG.")}&lang=es`,
    {
      language: "es",
      setup: { mode: "practice", title: "1+1 & a=b", rules: { board: ["Y.B..."], startLevel: 4 } },
    },
  ],
  [`#${new URLSearchParams({ position: "goal: chain 2\npieces: RGB" })}`, { setup: { mode: "puzzle" } }],
])("%s is read", (hash, link) => {
  expect(parseLink(hash)).toMatchObject(link);
});

test.each([
  [
    "#mode=tetris",
    '"mode" is "tetris", but can only be: classic, original, arcade, daily, sprint, chain, time-trial,',
  ],
  ["#mode=classic&seed=-1", '"seed" is "-1", but must be a whole number from 0 to 4294967295.'],
  ["#mode=classic&seed=4294967296", '"seed" is "4294967296"'],
  ["#mode=classic&seed=", '"seed" is ""'],
  ["#mode=arcade&level=3", "can only be: 0, 5, 10."],
  ["#mode=classic&level=100", "from 0 to 99."],
  ["#mode=classic&skill=7", "from 1 to 6."],
  ["#mode=classic&lang=fr", "can only be: en, es."],
  ["#mode=classic&sede=7", '"sede" is not part of a link'],
  ["#mode=classic&mode=arcade", 'It gives "mode" twice.'],
  ["#mode=classic&rows=3", '"rows" cannot go with "classic".'],
  ["#mode=custom&size=17x13", "from 4 to 16."],
  ["#replay=abc&seed=7", '"seed" cannot go with "replay".'],
  ["#replay=abc", "it is cut short or garbled"],
  ["#seed=7", "It names no mode and no position."],
  ["#position=RGB%0", "cut off or garbled"],
  ["#position=RGB&mode=classic", '"mode" cannot go with a position'],
  [position("RGB\nRXB"), 'Line 2 of its position: unknown letter "X"'],
  [position("size: 3x3\nmoves: RGB@1 RGB@1"), "end the game"],
  [position("goal: clear\nRGB"), "no pieces"],
])("%s says why it cannot be read", (hash, cause) => {
  const { explain } = parseLink(hash);
  expect(explain(en)).toContain(cause);
  expect(explain(es)).not.toContain(cause);
});

test("a link that cannot be read still has its language", () => {
  expect(parseLink("#position=%&lang=es")).toMatchObject({ kind: "unreadable", language: "es" });
});

test.each([
  ".",
  ")",
  ").",
  "]",
  ",",
  "%22",
  "&utm_source=chat",
  "?utm_source=chat&utm_medium=x",
  "&fbclid=aB-1.",
])("a link followed by %s opens as the clean one does", (added) => {
  const replay = `#replay=${faultText("review-flash.link")}`;
  for (const hash of [
    "#mode=classic&seed=7",
    "#mode=flash&lang=es",
    "#lang=es",
    position("pieces: RGB\nRR.GG.\n"),
    position("RR.GG."),
    replay,
  ])
    expect(parseLink(hash + added)).toEqual(
      added === "." && hash === position("RR.GG.") ? parseLink(position("RR.GG..")) : parseLink(hash),
    );
  expect(parseAddress(`#screen=records&table=arcade.5${added}`)).toEqual(
    parseAddress("#screen=records&table=arcade.5"),
  );
});

test("a pasted link gives the text of its position, and any other text is left alone", () => {
  const text = "title: a #position=1\nRR.GG.\n";
  expect(positionTextIn(` (http://localhost:1/${position(text)}&utm_source=chat).\n`)).toBe(text);
  expect(positionTextIn(text)).toBe(text);
});
