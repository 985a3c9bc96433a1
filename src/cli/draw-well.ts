import { EMPTY, type Jewel, makeJewel } from "../engine/jewel.ts";
import { cellIndex, highestStack, jewelAt, type Well } from "../engine/well.ts";

/** Numbers in the terminal's 256-colour palette, by letter. */
const PALETTE: Record<string, number> = { R: 203, O: 208, Y: 220, G: 41, B: 39, P: 171 };
const GREY = 242;

/** Draws the well's jewels as lines of text. Those about to clear are in brackets. */
export function drawWell(well: Well, colour: boolean): string[] {
  const lines: string[] = [];
  for (let row = highestStack(well) - 1; row >= 0; row--) {
    let cells = "";
    for (let column = 0; column < well.width; column++) {
      const marked = well.marks[cellIndex(well, column, row)] !== 0;
      cells += drawCell(jewelAt(well, column, row), marked, colour);
    }
    lines.push(well.floor + row < well.height ? `│${cells}│` : ` ${cells}  above the rim`);
  }
  lines.push(...Array<string>(well.floor).fill(`│${"===".repeat(well.width)}│`));
  lines.push(`└${"───".repeat(well.width)}┘`);
  return lines;
}

function drawCell(jewel: Jewel, marked: boolean, colour: boolean): string {
  const letter = makeJewel(jewel);
  const cell = marked ? `[${letter}]` : ` ${letter} `;
  if (!colour) return cell;
  const weight = jewel === EMPTY ? "" : ";1";
  const reverse = marked ? ";7" : "";
  return `\x1b[38;5;${PALETTE[letter] ?? GREY}${weight}${reverse}m${cell}\x1b[0m`;
}
