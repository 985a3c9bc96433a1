import { canReach } from "../../bot/pilot.ts";
import { sightOf } from "../../bot/sight.ts";
import { QUICK_HANDS } from "../../bot/skills.ts";
import { traceMove } from "../../bot/trace.ts";
import type { Play } from "../play/play.ts";
import { showHint } from "../play/player.ts";
import { askForMoves } from "./ask.ts";

export function askForHint(play: Play): void {
  const { game } = play;
  const { pieces } = game;
  const sight = sightOf(game);
  if (!sight) return;
  askForMoves(sight, { aim: "coach", skill: 5 }, (ranking) => {
    const move = game.pieces === pieces && ranking.find((ranked) => canReach(game, ranked, QUICK_HANDS));
    if (move) showHint(play, { kind: "move", trace: traceMove(sight, move) });
  });
}
