import { briskReplay } from "../../harness/brisk-player.ts";
import { makeBackupFile, type SavedGame } from "../../src/formats/backup-file.ts";
import { verify } from "../../src/formats/replay.ts";
import { type Summary, summaryFields } from "../../src/formats/summary.ts";
import { modeSetup } from "../../src/modes/setup.ts";
import type { Figure } from "../figure.ts";
import type { PageContext } from "../in-page.ts";
import { openFile } from "../navigation.ts";

const GAMES = 10_000;
/** As in a real history, a table's best games have their replays. Without them it would not rank. */
const BEST_GAMES = 10;

function finishedGame(number: number): Summary {
  return {
    id: `game-${number}`,
    mode: "classic",
    table: "classic.0",
    seed: number,
    seedWasChosen: false,
    startedAt: 1000 * number,
    savedAt: 1000 * number + 500,
    ending: "toppedOut",
    score: (number * 7919) % 10_000,
    ticks: 600,
    jewels: 9,
    pieces: 10,
    longestChain: 2,
    chainAt: 0,
    seats: [{ kind: "person", well: 0 }],
    place: null,
    wins: null,
    puzzle: null,
    hasReplay: false,
    isStandard: true,
    isUnranked: false,
  };
}

function playedGame(number: number): SavedGame {
  const setup = modeSetup("classic");
  const replay = briskReplay(setup, number, Infinity);
  const fields = summaryFields(setup, number, verify(replay).end);
  return { summary: { ...finishedGame(number), ...fields, hasReplay: true }, replay };
}

/** Runs in the page. Times each click until the first frame in which `shows` matches an element. */
async function timeClicks(clicks: { text: string; shows: string }[]): Promise<number[]> {
  const times: number[] = [];
  for (const { text, shows } of clicks) {
    const target = [...document.querySelectorAll<HTMLElement>("button, label")].find(
      ({ textContent }) => textContent === text,
    );
    if (!target) throw new Error(`the page has no "${text}" to click`);
    const start = performance.now();
    target.click();
    do await new Promise(requestAnimationFrame);
    while (!document.querySelector(shows));
    times.push(performance.now() - start);
  }
  return times;
}

export async function longHistory(context: PageContext): Promise<Figure[]> {
  const { page, site } = context;
  const games = Array.from({ length: GAMES }, (_, number) =>
    number < BEST_GAMES ? playedGame(number) : { summary: finishedGame(number), replay: null },
  );
  await openFile(context, makeBackupFile({ settings: {}, puzzles: [], games }));
  await page.getByText(`${GAMES} new games`).waitFor();

  // The import ends in Records, where a reload would stay.
  await page.goto(site.url);
  const loaded = await page.waitForFunction(() =>
    document.querySelector(".mode small") ? performance.now() : 0,
  );
  const times = await page.evaluate(timeClicks, [
    { text: "Records", shows: ".chart" },
    { text: "Recent", shows: ".pager" },
    { text: "Totals", shows: ".summary" },
    { text: "Best", shows: ".chart" },
    { text: "Back", shows: ".title" },
  ]);
  return [
    {
      key: "historyLoadMs",
      label: "with 10,000 games: a load, until the title has the best",
      value: await loaded.jsonValue(),
      unit: "ms",
      max: 1000,
    },
    {
      key: "historyPageMs",
      label: "with 10,000 games: the slowest page of the records",
      value: Math.max(...times),
      unit: "ms",
      max: 200,
    },
  ];
}
