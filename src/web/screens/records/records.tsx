import * as v from "valibot";
import { exportBackup, pickFile } from "../../files/files.ts";
import { formatNumber, messages } from "../../language/current.ts";
import { formatTime } from "../../language/times.ts";
import { currentNotes } from "../../router/notes.ts";
import { address, goBack, setParams } from "../../router/router.ts";
import { streakOf } from "../../storage/daily.ts";
import { allGames, damagedGames, historyFailed } from "../../storage/history.ts";
import { lifetimeOf, RECENT_REPLAYS, TABLE_LENGTH } from "../../storage/tables.ts";
import { Button } from "../../ui/button.tsx";
import { Figures } from "../../ui/figures.tsx";
import { Menu } from "../../ui/menu.tsx";
import { Options } from "../../ui/options.tsx";
import { BestPage } from "./best-page.tsx";
import { RecentPage } from "./recent-page.tsx";

const PAGES = { best: BestPage, recent: RecentPage, lifetime: LifetimePage, files: FilesPage };

const TABS = ["best", "recent", "lifetime", "files"] as const;

export function Records() {
  const { records: say, back } = messages.value;
  const tab = TABS.find((name) => name === address.value.tab) ?? "best";
  const Page = PAGES[tab];
  const imported = currentNotes().read("imported", v.number());
  const news = [
    imported !== undefined && say.imported(imported),
    historyFailed.value && say.notSaved,
    damagedGames.value > 0 && say.damaged(damagedGames.value),
  ];
  return (
    <main class="page settings-page">
      <div class="panel settings records">
        <h1>{say.heading}</h1>
        <Menu onBack={goBack}>
          <div class="tabs" data-row>
            <Options
              label={messages.value.settings.page}
              values={TABS}
              chosen={tab}
              nameOf={(name) => say.pages[name]}
              onChoose={(name) => setParams({ tab: name })}
            />
          </div>
          <div class="sheet" key={tab}>
            <Page />
          </div>
          <div class="foot">
            <p class="news" role="status">
              {news.filter(Boolean).join(" ")}
            </p>
            <Button onPress={goBack}>{back}</Button>
          </div>
        </Menu>
      </div>
    </main>
  );
}

function LifetimePage() {
  const { records: say, game, results } = messages.value;
  const { games, ticks, pieces, jewels, longestChain } = lifetimeOf(allGames());
  const figures = [
    [say.games, formatNumber(games)],
    [say.timePlayed, formatTime(ticks)],
    [game.pieces, formatNumber(pieces)],
    [game.jewels, formatNumber(jewels)],
    [results.longestChain, formatNumber(longestChain)],
    [say.streak, formatNumber(streakOf(allGames(), Date.now()))],
  ] as const;
  return <Figures figures={figures} />;
}

function FilesPage() {
  const say = messages.value.records;
  return (
    <div class="files">
      <Button onPress={pickFile}>{say.openReplay}</Button>
      <Button onPress={exportBackup}>{say.export}</Button>
      <Button onPress={pickFile}>{say.import}</Button>
      <p class="note">{say.aboutFiles}</p>
      <p class="note">{say.pruning(TABLE_LENGTH, RECENT_REPLAYS)}</p>
    </div>
  );
}
