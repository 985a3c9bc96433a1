import { expect, test } from "vitest";
import { checkName, generateName } from "../../src/server/names.ts";

test.each([
  ["  Ana   María ", "Ana María"],
  ["مهرزاده \u200c", "مهرزاده"],
])("the spacing of %j is tidied", (typed, name) => {
  expect(checkName(typed)).toBe(name);
});

test.each([
  ...[
    "AnaLaura",
    "Analú",
    "Ana L.",
    "Kike",
    "Fagundes",
    "Anusha",
    "Dickinson",
    "Fukuda",
    "Rapero",
    "Van Dyke",
  ],
  ...[
    "Bích Ngọc",
    "Cummings",
    "Yasser",
    "Analy",
    "Scunthorpe",
    "computadora",
    "disputa",
    "Cono Azul",
    "Gato Negro",
    "Ana 455",
  ],
  ...["<b>&amp;</b>", "宝".repeat(20), "Ali \ufdfd", "葛\u{e0100}城", "علی\u200cپور", "ශ්\u200dරී", "ကျော်"],
  ...["Ana 👩\u200d💻", "👩🏽\u200d🚀", "Eva ❤\ufe0f", "🏳\ufe0f\u200d🌈 Leo"],
])("%j is allowed", (name) => {
  expect(checkName(name)).toBe(name);
});

test.each([
  ...[
    "Gran CABRÓN",
    "coño",
    "m13rda",
    "p.u.t.a",
    "pUTa",
    "putaaaa",
    "puta69",
    "xXputaXx",
    "рutа",
    "ｓｈｉｔ",
  ],
  ...["putamadre", "tuputamadre", "hijodeputa", "comemierda", "chupapollas", "chingatumadre", "caraculo"],
  ...["fuck you", "fuckyou", "motherfucker", "shithead", "dumbass", "bullshit", "Big Dick", "sonofabitch"],
  ...["AnaIsACunt", "wankers", "a$$hole", "n1gger", "heilhitler"],
  ...["niggaslayer", "pussyslayer", "adolfhitler", "putoamo", "soplapollas"],
])("%j is refused as rude", (name) => {
  expect(() => checkName(name)).toThrow("not allowed");
});

test.each([
  ...[
    "Ana\u202e",
    "\u2067Ana",
    "Ana\u200f",
    "علی\u061c",
    "A\u200bna",
    "A\u00adna",
    "Ana\u2800",
    "\u3164",
    "...",
  ],
  ...["A\u200cna", "A\u200dna", "Ana\ufe0f", "Ana\u034f", "Ana\u{e0041}", "\u200cعلی", "علی\u200c\u200cپور"],
  ...["Ana 👩\u200d", "Zx\u0301\u0302\u0303", "ก\u0e49\u0e49\u0e49", `ก${"\u0e48\u0e49".repeat(3)}`],
])("%j is refused for its characters", (name) => {
  expect(() => checkName(name)).toThrow("invisible");
});

test.each(["", " ", "a".repeat(21), `a${"\ufdfd".repeat(4)}`])("%j is refused for its length", (name) => {
  expect(() => checkName(name)).toThrow("1 to 20");
});

test("every generated name is one that a player could choose", () => {
  for (const language of ["en", "es"]) {
    for (const name of Array.from({ length: 1500 }, () => generateName(language)))
      expect(checkName(name)).toBe(name);
  }
});
