import { useLayoutEffect, useRef } from "preact/hooks";
import { formatNumber, messages } from "../../language/current.ts";
import { moveInWords } from "../../language/moves.ts";
import { roundInWords, winnerInWords } from "../../language/players.ts";
import type { Cue } from "../../play/cues.ts";
import type { Play } from "../../play/play.ts";
import { followCues, type Hint } from "../../play/player.ts";

/** Enough for all that one move can have to say. */
const LINES_KEPT = 4;

/** Tells a screen reader the game's news. */
export function Announcer({ play }: { readonly play: Play }) {
  const log = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    log.current?.replaceChildren();
    return followCues(play, (cue) => {
      if (log.current) for (const text of newsOf(cue, play)) addLine(log.current, text);
    });
  }, [play]);
  return <div class="unseen" role="log" aria-live="polite" ref={log} />;
}

/** A new element for each, so that the same words twice are read twice. */
function addLine(log: HTMLElement, text: string): void {
  log.appendChild(document.createElement("p")).append(text);
  if (log.childElementCount > LINES_KEPT) log.firstElementChild?.remove();
}

function newsOf(cue: Cue, play: Play): string[] {
  const { game, hint, ending, setup } = play;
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
      if (play.match)
        return [
          ending.value ? winnerInWords(ending.value === "won" ? 0 : 1, setup.opponent) : roundInWords(play),
        ];
      const result = news.result(results.endings[cue.ending], formatNumber(game.score));
      return [...chain, result];
    }
    default:
      return [];
  }
}

function hintInWords(hint: Hint): string {
  const { coach, puzzles } = messages.value;
  if (!("trace" in hint)) return puzzles.noHelp[hint.kind];
  return hint.kind === "column"
    ? puzzles.hintColumn(hint.trace.column + 1)
    : coach.hint(moveInWords(hint.trace), hint.trace.steps);
}
