import { greedyInputs } from "../../harness/brisk-player.ts";
import { wellOf } from "../../src/engine/board.ts";
import { parseMove } from "../../src/engine/piece.ts";

const KEYS = { left: "ArrowLeft", right: "ArrowRight", cycleUp: "ArrowUp" };

/** The keys that place the falling piece to make lines, in a well of 6×13. */
export async function greedyKeys(player) {
  const well = wellOf({ width: 6, height: 13 }, (await player.read("board")).split("/"));
  return greedyInputs(well, parseMove(await player.read("piece"))).map((input) => KEYS[input]);
}

export async function dropGreedily(player) {
  await player.until("falling");
  await player.rush(...(await greedyKeys(player)), "Enter");
  await player.until("falling", "over");
}
