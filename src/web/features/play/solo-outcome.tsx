import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { levelOf } from "../../../engine/game.ts";
import { soloGame } from "../../../engine/state.ts";
import type { Summary } from "../../../formats/summary.ts";
import { measureOf, meritOf } from "../../../modes/ranking.ts";
import { dateOfSeed } from "../../../modes/setup.ts";
import { MODES } from "../../../modes/table.ts";
import { confirmedState } from "../../../runner/runner.ts";
import { runJob } from "../../gameplay/bot/client.ts";
import { type PlayedGame, summaryOf } from "../../gameplay/played-game.ts";
import { isDailyTry, streakOf, tryNumber } from "../../storage/daily.ts";
import { allGames } from "../../storage/history.ts";
import { historyIsOpen } from "../../storage/open.ts";
import { bestDailyOn } from "../../storage/tables.ts";
import { Figures } from "../../ui/figures.tsx";
import { formatNumber, messages } from "../../ui/language/current.ts";
import { formatMerit, formatPace, formatTime } from "../../ui/language/times.ts";
import { MedalProgress } from "../../ui/medal-progress.tsx";
import { shareUrl } from "../../ui/router/address.ts";
import { BoardPlaces } from "./board-places.tsx";
import type { ResultsProps } from "./results.tsx";
import { isNewBest, standingOf } from "./standing.ts";
import { outcomeWords } from "./words.ts";

/** The children stand straight under the headline. */
export function SoloOutcome({
  game,
  ending,
  children,
}: ResultsProps & { readonly children: ComponentChildren }) {
  const outcome = outcomeWords.value;
  const { results: say, game: labels } = messages.value;
  const { setup, runner } = game.view;
  const final = soloGame(confirmedState(runner));
  const { score, ticks, pieces, jewels, longestChain } = final;
  const standing = useMemo(() => standingOf(game), [game, historyIsOpen.value]);
  const summary = summaryOf(game);
  const measure = ending === "cleared" ? "time" : measureOf(setup.mode);
  const isBest = useMemo(() => isNewBest(game), [standing]);
  const bestOfDay = isDailyTry(summary) ? bestDailyOn(allGames(), summary.seed) : undefined;
  const figures = [
    [labels.level, formatNumber(levelOf(final))],
    [labels.jewels, formatNumber(jewels)],
    measure === "chain"
      ? ([labels.score, formatNumber(score)] as const)
      : ([say.longestChain, formatNumber(longestChain)] as const),
    ending === "cleared"
      ? ([labels.score, formatNumber(score)] as const)
      : ([say.time, formatTime(ticks)] as const),
    [say.pace, formatPace(pieces, ticks)],
    bestOfDay && !standing
      ? ([say.bestOfDay, formatMerit(bestOfDay)] as const)
      : ([
          say.place,
          standing ? say.placeOf(formatNumber(standing.place), formatNumber(standing.of)) : say.unranked,
        ] as const),
  ] as const;
  return (
    <>
      <div>
        {measure === "time" && ending !== "cleared" ? (
          <p class="note">{outcome.noTime}</p>
        ) : (
          <p class="final-score">
            <span class="unseen">
              {{ time: say.time, chain: say.longestChain, score: labels.score }[measure]}{" "}
            </span>
            {formatMerit(summary)}
          </p>
        )}
        {measure === "chain" && longestChain > 0 && (
          <p class="note">{outcome.chainAt(longestChain, summary.chainAt)}</p>
        )}
        {isBest && <p class="new-best">{say.newBest}</p>}
        {isDailyTry(summary) && <p class="news">{tryAndStreak(summary)}</p>}
      </div>
      {children}
      {standing && summary.table && <MedalProgress table={summary.table} merit={meritOf(summary)} />}
      {MODES[setup.mode].seed === "date" && <Par seed={summary.seed} />}
      {standing && <BoardPlaces summary={summary} />}
      <div class="solo-figures">
        <Figures figures={figures} />
      </div>
    </>
  );
}

/** Such as "Try 2 · Streak: 5 days". */
function tryAndStreak(summary: Summary): string {
  const say = messages.value.moreModes;
  const days = streakOf(allGames(), Date.now());
  return [say.tryNumber(tryNumber(allGames(), summary)), ...(days > 0 ? [say.streak(days)] : [])].join(" · ");
}

/** What the bot scores with the day's pieces. */
function Par({ seed }: { readonly seed: number }) {
  const say = messages.value.medals;
  const [par, setPar] = useState<number | "failed" | null>(null);
  useLayoutEffect(
    () =>
      runJob(
        (bot) => bot.parOf(seed),
        setPar,
        () => setPar("failed"),
      ),
    [seed],
  );
  return (
    <p class="note">
      {par === "failed" ? messages.value.coach.failed : say.par(par === null ? "…" : formatNumber(par))}
    </p>
  );
}

/** The link is to the mode, and holds neither the seed nor the game. */
export function dailyResult(game: PlayedGame): string {
  const summary = summaryOf(game);
  const { mode, seed, score, longestChain } = summary;
  const { results: say, modes } = messages.value;
  return [
    `Columnas · ${modes[mode]} ${dateOfSeed(seed)}`,
    say.shared(formatNumber(score), longestChain),
    tryAndStreak(summary),
    shareUrl(`#mode=${mode}`),
  ].join("\n");
}
