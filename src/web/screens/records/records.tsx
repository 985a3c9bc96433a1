import { useState } from "preact/hooks";
import * as v from "valibot";
import { measureOf } from "../../../modes/ranking.ts";
import { formatNumber } from "../../language/current.ts";
import { screenMessages } from "../../language/screen-messages.ts";
import { formatPace, formatTime } from "../../language/times.ts";
import { currentNotes } from "../../router/notes.ts";
import { address, goBack, setParams } from "../../router/router.ts";
import { streakOf } from "../../storage/daily.ts";
import { allGames, games } from "../../storage/history.ts";
import { lifetimeOf, recentOf } from "../../storage/tables.ts";
import { Button } from "../../ui/button.tsx";
import { Figures } from "../../ui/figures.tsx";
import { Menu } from "../../ui/menu.tsx";
import { Options } from "../../ui/options.tsx";
import { StorageWarning } from "../../ui/storage-warning.tsx";
import { BestPage } from "./best-page.tsx";
import { Chart } from "./chart.tsx";
import { FilesPage } from "./files-page.tsx";
import { MedalsPage } from "./medals-page.tsx";
import { RecentPage } from "./recent-page.tsx";

const TABS = ["best", "medals", "recent", "lifetime", "files"] as const;

export function Records() {
  const { records: say, back } = screenMessages.value;
  const tab = TABS.find((name) => name === address.value.tab) ?? "best";
  const [report, setReport] = useState(currentNotes().read("news", v.string()));
  const news = [report, games.damaged.value > 0 && say.damaged(games.damaged.value)];
  return (
    <main class="page settings-page">
      <div class="panel settings records">
        <h1>{say.heading}</h1>
        <Menu onBack={goBack}>
          <div class="tabs" data-row>
            <Options
              label={screenMessages.value.settings.page}
              values={TABS}
              chosen={tab}
              nameOf={(name) => say.pages[name]}
              onChoose={(name) => setParams({ tab: name })}
            />
          </div>
          <div class="sheet" key={tab}>
            {tab === "best" && <BestPage />}
            {tab === "medals" && <MedalsPage />}
            {tab === "recent" && <RecentPage />}
            {tab === "lifetime" && <LifetimePage />}
            {tab === "files" && <FilesPage onNews={setReport} />}
          </div>
          <div class="foot">
            <p class="news" role="status">
              {news.filter(Boolean).join(" ")}
            </p>
            <StorageWarning />
            <Button onPress={goBack}>{back}</Button>
          </div>
        </Menu>
      </div>
    </main>
  );
}

function LifetimePage() {
  const { records: say, game, results } = screenMessages.value;
  const { games, ticks, pieces, jewels, longestChain } = lifetimeOf(allGames());
  const figures = [
    [say.games, formatNumber(games)],
    [say.timePlayed, formatTime(ticks)],
    [game.pieces, formatNumber(pieces)],
    [game.jewels, formatNumber(jewels)],
    [results.longestChain, formatNumber(longestChain)],
    [say.streak, formatNumber(streakOf(allGames(), Date.now()))],
  ] as const;
  const solo = recentOf(allGames())
    .filter(({ wins, puzzle, ending }) => !wins && !puzzle && ending)
    .reverse();
  const timed = solo.filter(({ table, mode }) => table !== null && measureOf(mode) !== "chain");
  const trend = (figure: string) => (count: string) => say.trend(figure, count);
  return (
    <>
      <Figures figures={figures} />
      <Chart
        games={timed}
        rankOf={(one) => one.pieces / Math.max(one.ticks, 1)}
        inWords={(one) => formatPace(one.pieces, one.ticks)}
        caption={trend(results.pace)}
      />
      <Chart
        games={solo}
        rankOf={(one) => one.longestChain}
        inWords={(one) => formatNumber(one.longestChain)}
        caption={trend(results.longestChain)}
      />
    </>
  );
}
