import { useMemo } from "preact/hooks";
import { levelOf } from "../../../engine/game.ts";
import { TICKS_PER_SECOND } from "../../../engine/rules.ts";
import { tableOf } from "../../../modes/ranking.ts";
import { dateOfSeed } from "../../../modes/seed.ts";
import type { Setup } from "../../../modes/setup.ts";
import { MODES } from "../../../modes/table.ts";
import { confirmedState } from "../../../runner/runner.ts";
import type { PlayedGame } from "../../game/played-game.ts";
import { summaryOf } from "../../game/played-game.ts";
import { standingOf } from "../../game/standing.ts";
import { formatNumber, messages } from "../../language/current.ts";
import { formatMerit, formatTime } from "../../language/times.ts";
import { streakOf } from "../../storage/daily.ts";
import { allGames } from "../../storage/history.ts";
import { historyIsOpen } from "../../storage/open.ts";
import { Figures } from "../../ui/figures.tsx";
import type { ResultsProps } from "./results.tsx";

export function SoloOutcome({ game, ending }: ResultsProps) {
  const { results: say, game: labels } = messages.value;
  const { setup, runner } = game.view;
  const final = confirmedState(runner).game;
  const { score, ticks, pieces, jewels, longestChain } = final;
  const standing = useMemo(() => standingOf(game), [game, historyIsOpen.value]);
  const pace = Math.round((100 * pieces * TICKS_PER_SECOND) / Math.max(ticks, 1)) / 100;
  const unranked = isTodays(setup) ? `${say.unranked}: ${say.retry}` : say.unranked;
  const figures = [
    [labels.level, formatNumber(levelOf(final))],
    [labels.jewels, formatNumber(jewels)],
    [say.longestChain, formatNumber(longestChain)],
    ending === "cleared"
      ? ([labels.score, formatNumber(score)] as const)
      : ([say.time, formatTime(ticks)] as const),
    [say.pace, formatNumber(pace)],
    [say.place, standing ? say.placeOf(formatNumber(standing.place), formatNumber(standing.of)) : unranked],
  ] as const;
  return (
    <>
      <div>
        <p class="final-score">
          <span class="unseen">{ending === "cleared" ? say.time : labels.score} </span>
          {formatMerit({ ending, ticks, score, wins: null })}
        </p>
        {standing?.place === 1 && <p class="new-best">{say.newBest}</p>}
        {MODES[setup.mode].seed === "date" && <Streak />}
      </div>
      <Figures figures={figures} />
    </>
  );
}

/** True for a game of the day that competes for the record. */
export function isTodays(setup: Setup): boolean {
  return MODES[setup.mode].seed === "date" && tableOf(setup) !== null;
}

function Streak() {
  const days = streakOf(allGames(), Date.now());
  return days > 0 ? <p class="news">{messages.value.moreModes.streak(days)}</p> : null;
}

export function dailyResult(game: PlayedGame): string {
  const { mode, seed, score, longestChain } = summaryOf(game);
  const { results: say, moreModes, modes } = messages.value;
  return [
    `Columnas · ${modes[mode]} ${dateOfSeed(seed)}${standingOf(game) ? "" : ` (${say.retry})`}`,
    say.shared(formatNumber(score), longestChain),
    moreModes.streak(streakOf(allGames(), Date.now())),
  ].join("\n");
}
