// Two short matches against a dummy. In both, each well has room for five crush rows, and six win.

import { parsePiece } from "../engine/piece.ts";
import type { Versus } from "../engine/rules.ts";
import { VERSUS } from "./base-rules.ts";
import { modeSetup } from "./setup.ts";

const BOARD = ["OY....", "YB....", "OY....", "BO....", "OB....", "YO...B", "YB..OY", "BOYBYO"];

/** The lesson is lost when its pieces run out. */
function lessonOf<Name extends string>(name: Name, pieces: string, changes: Partial<Versus>) {
  const setup = modeSetup("versus-lesson");
  const versus = { ...VERSUS, winsNeeded: 1, endGameAt: Number.MAX_SAFE_INTEGER, ...changes };
  const given = pieces.split(" ").flatMap((text) => parsePiece(text) ?? []);
  const rules = { ...setup.rules, board: BOARD, pieces: given, pieceLimit: given.length, versus };
  return { name, setup: { ...setup, id: `${setup.id}/${name}`, rules } };
}

/** The values of the meter are given in full, so that tuning the real ones cannot break a lesson. */
const METER = { rowCost: 15, meterHolds: 120, chargeRows: [1, 2, 4, 6, 8, 10, 12, 14], rowBlocks: 2 };

export const VERSUS_LESSONS = [
  // One line buys ten rows. Three block the dummy's six, which leaves enough to win; in flight it would take six.
  lessonOf("blocking", "RRR RGR", { ...METER, stepWeights: [30], startMeter: [0, 60], warning: 240 }),
  // Each line is one charge. Only all four at once make six rows.
  lessonOf("saving", "RRR GGG RRR GGG RGR", { ...METER, stepWeights: [5], warning: 45 }),
] as const;
