import type { Ending } from "../../../engine/game.ts";
import { TICKS_PER_SECOND } from "../../../engine/rules.ts";
import { formatNumber, messages } from "../../language/current.ts";
import { formatMerit, formatTime } from "../../language/times.ts";
import { Figures } from "../../parts/figures.tsx";
import type { Play } from "../../play/play.ts";
import { dateOfSeed, streakOf } from "../../records/daily.ts";
import { allGames } from "../../records/history.ts";
import { tableOf } from "../../records/tables.ts";

export function SoloOutcome({ play, ending }: { readonly play: Play; readonly ending: Ending }) {
  const { results: say, game: labels } = messages.value;
  const { score, ticks, pieces, jewels, longestChain } = play.game;
  const standing = play.standing.value;
  const pace = Math.round((100 * pieces * TICKS_PER_SECOND) / Math.max(ticks, 1)) / 100;
  const unranked = isTodays(play) ? `${say.unranked}: ${say.retry}` : say.unranked;
  const figures = [
    [labels.level, formatNumber(play.readout.level.value)],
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
        {play.setup.mode === "daily" && <Streak />}
      </div>
      <Figures figures={figures} />
    </>
  );
}

export function isTodays({ setup }: Play): boolean {
  return tableOf(setup) === "daily.0";
}

function Streak() {
  const days = streakOf(allGames(), Date.now());
  return days > 0 ? <p class="news">{messages.value.moreModes.streak(days)}</p> : null;
}

export function dailyResult({ game, recorder, standing }: Play): string {
  const { results: say, moreModes, modes } = messages.value;
  return [
    `Columnas · ${modes.daily} ${dateOfSeed(recorder.seed)}${standing.value ? "" : ` (${say.retry})`}`,
    say.shared(formatNumber(game.score), game.longestChain),
    moreModes.streak(streakOf(allGames(), Date.now())),
  ].join("\n");
}
