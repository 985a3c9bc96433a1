import type { Chain } from "../engine/chain.ts";
import { makeMove } from "../engine/piece.ts";
import { type Position, playOut } from "../engine/resolve.ts";
import { standsAboveRim, type Well } from "../engine/well.ts";
import { showControls } from "../formats/quote.ts";
import { drawWell } from "./draw-well.ts";
import { fileLabel } from "./input-files.ts";
import { count } from "./output.ts";

/** The report for people, line by line: each step of each chain, then the well that is left. */
export function* describeChains(file: string, position: Position, colour: boolean): Generator<string> {
  const { width, height, level, title, moves } = position;
  const picture = (well: Well) => [...drawWell(well, colour).map((line) => `  ${line}`), ""];
  yield `${fileLabel(file)}${title ? `: ${showControls(title)}` : ""} (${width}x${height}, level ${level})`;
  yield "";

  let played = 0;
  let score = 0;
  let afterPicture = true;
  for (const { kind, move, well, chain } of playOut(position)) {
    const name = move ? `Move ${played + 1}, ${makeMove(move)}` : "Settling";
    if (kind === "step") {
      if (!afterPicture) yield "";
      const { jewels, points } = chain.latestStep;
      yield `${name}, step ${chain.steps}: ${count(jewels, "jewel")}, ${count(points, "point")}`;
      yield* picture(well);
      afterPicture = true;
      continue;
    }

    score += chain.points;
    if (move) played++;
    if (move && chain.steps === 0) {
      yield `${name}: ${withoutStep(chain)}`;
      afterPicture = false;
    }
    if (played < moves.length && !standsAboveRim(well)) continue;

    if (!afterPicture) yield "";
    yield `Result: ${count(score, "point")}`;
    if (standsAboveRim(well)) yield gameOver(moves.length - played);
    yield* picture(well);
  }
}

function withoutStep({ points }: Chain): string {
  return points === 0 ? "nothing clears" : `vanishes on the floor, ${count(points, "point")}`;
}

function gameOver(movesLeft: number): string {
  const ignored = movesLeft === 0 ? "" : ` ${count(movesLeft, "later move")} ignored.`;
  return `Game over: a jewel stands above the rim.${ignored}`;
}
