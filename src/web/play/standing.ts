// A game among the player's records.
import { untracked } from "@preact/signals";
import { allGames } from "../records/history.ts";
import type { Summary } from "../records/summary.ts";
import { ranked, tableOf } from "../records/tables.ts";
import type { Play } from "./play.ts";
import { tell } from "./player.ts";

function rivalsOf({ setup }: Play): Summary[] {
  const table = tableOf(setup);
  return table === null ? [] : ranked(untracked(allGames), table);
}

export function lookUpBest(play: Play): void {
  const best = rivalsOf(play).find(({ id }) => id !== play.entry.id) ?? null;
  play.best.value = best;
  const isChased = best !== null && best.mode !== "flash" && best.score >= play.game.score;
  play.lookout.scoreToBeat = isChased ? best.score : null;
}

export function placeAmongRecords(play: Play): void {
  const rivals = rivalsOf(play);
  const place = rivals.findIndex(({ id }) => id === play.entry.id) + 1;
  play.standing.value = place === 0 ? null : { place, of: rivals.length };
  if (place === 1) tell(play, { kind: "newBest" });
}
