import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { levelOf } from "../../../engine/game.ts";
import { measureOf, meritOf, tableOf } from "../../../modes/ranking.ts";
import { dateOfSeed } from "../../../modes/seed.ts";
import type { Setup } from "../../../modes/setup.ts";
import { MODES } from "../../../modes/table.ts";
import { PERIODS } from "../../../online/boards.ts";
import { confirmedState } from "../../../runner/runner.ts";
import { runJob } from "../../bot/client.ts";
import type { PlayedGame } from "../../game/played-game.ts";
import { summaryOf } from "../../game/played-game.ts";
import { standingOf } from "../../game/standing.ts";
import { formatNumber } from "../../language/current.ts";
import { screenMessages } from "../../language/screen-messages.ts";
import { formatMerit, formatPace, formatTime } from "../../language/times.ts";
import { shareUrl } from "../../router/address.ts";
import { streakOf } from "../../storage/daily.ts";
import { allGames } from "../../storage/history.ts";
import { historyIsOpen } from "../../storage/open.ts";
import { lastPosted } from "../../storage/tickets.ts";
import { Figures } from "../../ui/figures.tsx";
import { MedalProgress } from "../../ui/medal.tsx";
import type { ResultsProps } from "./results.tsx";

/** The children stand straight under the headline. */
export function SoloOutcome({
  game,
  ending,
  children,
}: ResultsProps & { readonly children: ComponentChildren }) {
  const { results: say, game: labels, outcome } = screenMessages.value;
  const { setup, runner } = game.view;
  const final = confirmedState(runner).game;
  const { score, ticks, pieces, jewels, longestChain } = final;
  const standing = useMemo(() => standingOf(game), [game, historyIsOpen.value]);
  const summary = summaryOf(game);
  const measure = ending === "cleared" ? "time" : measureOf(setup.mode);
  const unranked = isTodays(setup) ? `${say.unranked}: ${say.retry}` : say.unranked;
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
    [say.place, standing ? say.placeOf(formatNumber(standing.place), formatNumber(standing.of)) : unranked],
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
        {standing?.place === 1 && <p class="new-best">{say.newBest}</p>}
        {MODES[setup.mode].seed === "date" && <Streak />}
      </div>
      {children}
      {standing && summary.table && <MedalProgress table={summary.table} merit={meritOf(summary)} />}
      {MODES[setup.mode].seed === "date" && <Par seed={summary.seed} />}
      <BoardPlaces id={game.id.value} />
      <div class="solo-figures">
        <Figures figures={figures} />
      </div>
    </>
  );
}

/** True for a game of the day that competes for the record. */
export function isTodays(setup: Setup): boolean {
  return MODES[setup.mode].seed === "date" && tableOf(setup) !== null;
}

function Streak() {
  const days = streakOf(allGames(), Date.now());
  return days > 0 ? <p class="news">{screenMessages.value.moreModes.streak(days)}</p> : null;
}

/** What the bot scores with the day's pieces. */
function Par({ seed }: { readonly seed: number }) {
  const say = screenMessages.value.medals;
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
      {par === "failed" ? screenMessages.value.coach.failed : say.par(par === null ? "…" : formatNumber(par))}
    </p>
  );
}

function BoardPlaces({ id }: { readonly id: string }) {
  const say = screenMessages.value.boards;
  const posted = lastPosted.value;
  if (posted?.id !== id) return null;
  const { answer } = posted;
  const text =
    answer === "waiting"
      ? say.sentLater
      : typeof answer === "string"
        ? screenMessages.value.online.faults[answer]
        : PERIODS.flatMap((period) =>
            answer[period] === null
              ? []
              : `${say.periods[period]} ${say.place(formatNumber(answer[period]))}`,
          ).join(" · ");
  return (
    <p class="note" role="status">
      {text}
    </p>
  );
}

/** The link is to the mode, and holds neither the seed nor the game. */
export function dailyResult(game: PlayedGame): string {
  const { mode, seed, score, longestChain } = summaryOf(game);
  const { results: say, moreModes, modes } = screenMessages.value;
  return [
    `Columnas · ${modes[mode]} ${dateOfSeed(seed)}${standingOf(game) ? "" : ` (${say.retry})`}`,
    say.shared(formatNumber(score), longestChain),
    moreModes.streak(streakOf(allGames(), Date.now())),
    shareUrl(`#mode=${mode}`),
  ].join("\n");
}
