// What a screen reader is told of a game.
import type { Ending, Game } from "../../../engine/game.ts";
import { formatNumber, messages } from "../../language/current.ts";
import { moveInWords } from "../../language/moves.ts";
import { nameOfPlayer, roundInWords, winnerInWords } from "../../language/players.ts";
import { formatMerit } from "../../language/times.ts";
import { type Undo, undoAll } from "../../listen.ts";
import type { Cue } from "../../play/cues.ts";
import type { Play } from "../../play/play.ts";
import { followCues, type Hint } from "../../play/player.ts";

export function followNews(play: Play, tell: (text: string) => void): Undo {
  const { match, rival, ending, setup } = play;
  const follow = (player: Play, prefix = "") =>
    followCues(player, (cue) => {
      for (const text of newsOf(cue, player)) tell(prefix + text);
    });
  // Two people at one screen hear of both wells, each by name.
  const wells =
    rival && setup.opponent === null
      ? [follow(play, `${nameOfPlayer(0, null)}: `), follow(rival, `${nameOfPlayer(1, null)}: `)]
      : [follow(play)];
  return undoAll(
    ...wells,
    followCues(play, ({ kind }) => {
      if (kind === "over" && match && ending.value)
        tell(winnerInWords(ending.value === "won" ? 0 : 1, setup.opponent));
    }),
  );
}

function newsOf(cue: Cue, play: Play): string[] {
  const { game, hint, ending } = play;
  const { news, results, versus } = messages.value;
  // A chain is told once it has ended, because its steps come faster than speech.
  const chain =
    game.chain.steps > 1
      ? [
          play.match
            ? `${messages.value.game.chain} ${game.chain.steps}.`
            : news.chain(game.chain.steps, formatNumber(game.chain.points)),
        ]
      : [];
  switch (cue.kind) {
    case "enter":
      return chain;
    case "level":
      return [news.level(cue.level)];
    case "danger":
      return cue.isNear ? [news.danger] : [];
    case "armed":
      return [versus.rowsReady(cue.rows)];
    case "warning":
      return [versus.rowsComing(cue.rows)];
    case "hint":
      return hint.value ? [hintInWords(hint.value)] : [];
    case "record":
    case "newBest":
      return [results.newBest];
    case "over": {
      if (play.match) return ending.value ? [] : [roundInWords(play)];
      return [...chain, resultInWords(game, cue.ending)];
    }
    default:
      return [];
  }
}

function resultInWords({ ticks, score }: Game, ending: Ending): string {
  const { news, results } = messages.value;
  const heading = results.endings[ending];
  const merit = formatMerit({ ending, ticks, score, wins: null });
  return `${heading}${heading.endsWith("!") ? "" : ":"} ${ending === "cleared" ? merit : news.points(merit)}.`;
}

function hintInWords(hint: Hint): string {
  const { coach, puzzles } = messages.value;
  if (!("trace" in hint)) return puzzles.noHelp[hint.kind];
  return hint.kind === "column"
    ? puzzles.hintColumn(hint.trace.column + 1)
    : coach.hint(moveInWords(hint.trace), hint.trace.steps);
}
