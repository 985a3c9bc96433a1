import type { Board } from "../../engine/board.ts";
import type { ModeName } from "../../modes/table.ts";
import { Thumbnail } from "./thumbnail.tsx";

export type PictureName = ModeName | "versus" | "learn" | "watch" | "missed" | "help" | "editor";

/** Four cells wide. A small letter is a dim jewel. */
const PICTURES: Partial<Record<PictureName, Board>> = {
  classic: [".R..", ".G..", ".B..", "Y.PO"],
  original: [".B..", "....", "....", "GGYB"],
  arcade: [".*..", ".*..", ".*..", "PPoP"],
  daily: [".YY.", "YOOY", "YOOY", ".YY."],
  sprint: ["...R", "..Ro", ".Ryg", "bpgb"],
  chain: [".B..", ".G..", "RRR.", "GBGG"],
  "time-trial": ["YYYY", ".OO.", ".oo.", "yyyy"],
  flash: ["gb.p", "py.g", "bo.y", "gpRb"],
  doubles: ["Y..B", "Y..B", "Y..B", "ygpb"],
  practice: [".g..", ".r..", ".p..", "PPBY"],
  custom: ["RO..", "YG..", "BP..", "ROYG"],
  versus: ["R..B", "R..B", "RO.B", "ORPB"],
  learn: ["..G.", ".Gy.", "Gbp.", "yrob"],
  puzzle: ["....", "B...", "Y.Y.", "B.BP"],
  help: [".OO.", "..O.", ".O..", ".Y.."],
  missed: ["...P", "....", ".Pb.", "Pyg."],
  watch: [".PP.", "BYYB", "PPPP", "P..P"],
  editor: ["...O", "..O.", ".Y..", "r..."],
};

/** A few jewels that stand for a mode or a screen. */
export function Picture({ name }: { readonly name: PictureName }) {
  const rows = PICTURES[name];
  return rows ? <Thumbnail board={rows} width={4} side={3.2} /> : null;
}
