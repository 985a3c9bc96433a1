import { useLayoutEffect, useState } from "preact/hooks";
import * as v from "valibot";
import { measureOf } from "../../../modes/ranking.ts";
import { streakOf } from "../../storage/daily.ts";
import { allGames, games } from "../../storage/history.ts";
import { lifetimeOf } from "../../storage/progress.ts";
import { isPersistent } from "../../storage/safekeeping.ts";
import { RECENT_REPLAYS, recentOf, TABLE_LENGTH } from "../../storage/tables.ts";
import { Button } from "../../ui/button.tsx";
import { Figures } from "../../ui/figures.tsx";
import { formatNumber, messages } from "../../ui/language/current.ts";
import { formatPace, formatTime } from "../../ui/language/times.ts";
import { Menu } from "../../ui/menu.tsx";
import { Options } from "../../ui/options.tsx";
import { currentNotes } from "../../ui/router/notes.ts";
import { address, goBack, setParams } from "../../ui/router/router.ts";
import { StorageWarning } from "../../ui/storage-warning.tsx";
import { settingsWords } from "../settings/words.ts";
import { exportBackup } from "./backup.ts";
import { BestPage } from "./best-page.tsx";
import { Chart } from "./chart.tsx";
import { MedalsPage } from "./medals-page.tsx";
import { pickFile } from "./open-file.ts";
import { RecentPage } from "./recent-page.tsx";
import { recordsWords } from "./words.ts";

const TABS = ["best", "medals", "recent", "lifetime", "files"] as const;

export function Records() {
  const say = recordsWords.value;
  const { back } = messages.value;
  const tab = TABS.find((name) => name === address.value.tab) ?? "best";
  const [report, setReport] = useState(currentNotes().read("news", v.string()));
  const news = [report, games.damaged.value > 0 && say.damaged(games.damaged.value)];
  return (
    <main class="page settings-page">
      <div class="panel settings records">
        <h1>{messages.value.records.heading}</h1>
        <Menu onBack={goBack}>
          <div class="tabs" data-row>
            <Options
              label={settingsWords.value.page}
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
  const say = recordsWords.value;
  const { game, results } = messages.value;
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

function FilesPage({ onNews }: { readonly onNews: (news: string) => void }) {
  const say = recordsWords.value;
  const [isKept, setKept] = useState<boolean | null>(null);
  useLayoutEffect(() => {
    isPersistent().then(setKept);
  }, []);
  return (
    <div class="files">
      <Button onPress={pickFile}>{say.openReplay}</Button>
      <Button onPress={() => exportBackup().then(onNews)}>{say.export}</Button>
      <Button onPress={pickFile}>{say.import}</Button>
      {isKept !== null && <p class="note">{isKept ? say.persistent : say.mayBeCleared}</p>}
      <p class="note">{say.aboutFiles}</p>
      <p class="note">{say.pruning(TABLE_LENGTH, RECENT_REPLAYS)}</p>
    </div>
  );
}
