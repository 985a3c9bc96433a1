import { signal } from "@preact/signals";
import { formatNumber, messages } from "../../language/current.ts";
import { formatTime } from "../../language/times.ts";
import { openTitle, screen } from "../../navigation.ts";
import { Button } from "../../parts/button.tsx";
import { Figures } from "../../parts/figures.tsx";
import { Menu } from "../../parts/menu.tsx";
import { Options } from "../../parts/options.tsx";
import { streakOf } from "../../records/daily.ts";
import { exportBackup, pickFile } from "../../records/files.ts";
import { allGames, damagedGames, historyFailed } from "../../records/history.ts";
import { lifetimeOf, RECENT_REPLAYS, TABLE_LENGTH } from "../../records/tables.ts";
import { BestPage } from "./best-page.tsx";
import { RecentPage } from "./recent-page.tsx";

const PAGES = { best: BestPage, recent: RecentPage, lifetime: LifetimePage, files: FilesPage };

/** Outside the screen, so that it is as it was on the way back from a replay. */
const page = signal<keyof typeof PAGES>("best");

export function Records() {
  const { records: say, back } = messages.value;
  const Page = PAGES[page.value];
  const imported = screen.value.kind === "records" ? screen.value.imported : undefined;
  const news = [
    imported !== undefined && say.imported(imported),
    historyFailed.value && say.notSaved,
    damagedGames.value > 0 && say.damaged(damagedGames.value),
  ];
  return (
    <main class="page settings-page">
      <div class="panel settings records">
        <h1>{say.heading}</h1>
        <Menu onBack={openTitle}>
          <div class="tabs" data-row>
            <Options
              label={messages.value.settings.page}
              values={["best", "recent", "lifetime", "files"] as const}
              chosen={page.value}
              nameOf={(name) => say.pages[name]}
              onChoose={(name) => {
                page.value = name;
              }}
            />
          </div>
          <div class="sheet" key={page.value}>
            <Page />
          </div>
          <div class="foot">
            <p class="news" role="status">
              {news.filter(Boolean).join(" ")}
            </p>
            <Button onPress={openTitle}>{back}</Button>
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
