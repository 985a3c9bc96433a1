// `npm run fonts` cuts the typefaces down to the letters that the page's own words use, and writes `fonts.css`.
import { readFileSync, writeFileSync } from "node:fs";
import subsetFont from "subset-font";
import { range } from "../src/modes/options.ts";

const FOLDER = "src/web/styles";
const codesOf = (text: string) => [...text].map((letter) => letter.charCodeAt(0));
const between = (first: string, last: string) => range({ min: first.charCodeAt(0), max: last.charCodeAt(0) });

const OWN = [
  ...between("A", "Z"),
  ...between("a", "z"),
  ...between("+", ";"),
  ...codesOf(" !()?\u00a0¡·¿ÁÉÍÑÓÚ×áéíñóú–’…−"),
];

/** The ranges do not overlap, or a browser may fetch a whole typeface while it waits for the small one. */
const LATIN = [...between("!", "~"), ...between("¡", "ÿ"), ...codesOf("ıŒœ—‘“”•€")].filter(
  (code) => !OWN.includes(code),
);
const EXTENDED = between("Ā", "ɏ").filter((code) => !LATIN.includes(code));

function unicodeRange(codes: readonly number[]): string {
  const has = new Set(codes);
  const hex = (code = 0) => code.toString(16).toUpperCase();
  const sorted = [...has].sort((one, other) => one - other);
  const lasts = sorted.filter((code) => !has.has(code + 1));
  const firsts = sorted.filter((code) => !has.has(code - 1));
  return firsts
    .map((first, index) => `U+${hex(first)}${first === lasts[index] ? "" : `-${hex(lasts[index])}`}`)
    .join(", ");
}

function fontFace(family: string, weight: number, url: string, codes: readonly number[]): string {
  const rules = [
    `font-family: ${family}`,
    `font-weight: ${weight}`,
    "font-display: swap",
    `src: url("${url}")`,
    `unicode-range: ${unicodeRange(codes)}`,
  ];
  return `@font-face {\n${rules.map((rule) => `  ${rule};\n`).join("")}}\n`;
}

const faces = [
  "/* Written by `npm run fonts`. A whole typeface is fetched only for a letter that someone has typed. */\n",
];
for (const [family, weight] of [
  ["Cinzel", 700],
  ["Outfit", 400],
  ["Outfit", 600],
] as const) {
  const name = family.toLowerCase();
  const whole = (subset: string) => `@fontsource/${name}/files/${name}-${subset}-${weight}-normal.woff2`;
  // Kerning would add a third to each file, and is hard to see at these sizes.
  const options = { targetFormat: "woff2", keepFeatures: ["tnum"], noHinting: true } as const;
  const small = await subsetFont(
    readFileSync(`node_modules/${whole("latin")}`),
    String.fromCharCode(...OWN),
    options,
  );
  writeFileSync(`${FOLDER}/${name}-${weight}.woff2`, small);
  faces.push(
    fontFace(family, weight, `./${name}-${weight}.woff2`, OWN),
    fontFace(family, weight, whole("latin"), LATIN),
    fontFace(family, weight, whole("latin-ext"), EXTENDED),
  );
}
writeFileSync(`${FOLDER}/fonts.css`, faces.join("\n"));
