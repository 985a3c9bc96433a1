// `npm run fonts` cuts the typefaces down to the letters that the title and a game use. `fonts.css` gives their range.
import { readFileSync, writeFileSync } from "node:fs";
import subsetFont from "subset-font";
import { range } from "../src/modes/options.ts";

const between = (first: string, last: string) =>
  String.fromCodePoint(...range({ min: first.charCodeAt(0), max: last.charCodeAt(0) }));
const LETTERS = `${between("A", "Z")}${between("a", "z")}${between("+", ";")} !()?\u00a0¡·¿ÁÉÍÑÓÚ×áéíñóú–’…−`;

for (const [family, weight] of [
  ["cinzel", 700],
  ["outfit", 400],
  ["outfit", 600],
] as const) {
  const whole = readFileSync(
    `node_modules/@fontsource/${family}/files/${family}-latin-${weight}-normal.woff2`,
  );
  // Kerning would add a third to each file, and is hard to see at these sizes.
  const options = {
    targetFormat: "woff2",
    keepFeatures: ["tnum"],
    noHinting: true,
    dropTables: ["STAT", "GPOS", "GDEF"],
  } as const;
  writeFileSync(`src/web/ui/${family}-${weight}.woff2`, await subsetFont(whole, LETTERS, options));
}
