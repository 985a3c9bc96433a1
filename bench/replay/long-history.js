import { makeEnvelope } from "../../src/formats/envelope.ts";
import { dropFile } from "../../tests/browser/history.ts";
import { summary } from "../../tests/summaries.ts";
import { settle } from "../page/waiting.js";

const GAMES = 10_000;

/** From a click on each until the frame after the page shows what it opens. */
async function timeClicks(steps) {
  const times = [];
  for (const [words, shown] of steps) {
    const target = [...document.querySelectorAll("button, label")].find(
      ({ textContent }) => textContent === words,
    );
    const start = performance.now();
    target.click();
    do await new Promise(requestAnimationFrame);
    while (!document.querySelector(shown));
    times.push(performance.now() - start);
  }
  return times;
}

export async function longHistory({ page, host }) {
  const games = Array.from({ length: GAMES }, (_, number) => ({
    summary: summary(number, { score: (number * 7919) % 100_000, hasReplay: false }),
    replay: null,
  }));
  await page.goto(host.address);
  await settle(page);
  await dropFile(page, makeEnvelope("backup", { settings: {}, games }));
  await page.getByText(`${GAMES} new games`).waitFor();

  await page.reload();
  const loaded = await page.waitForFunction(() => document.querySelector(".mode small") && performance.now());
  const times = await page.evaluate(timeClicks, [
    ["Records", ".chart"],
    ["Recent", ".pager"],
    ["Totals", ".summary"],
    ["Best", ".chart"],
    ["Back", ".title"],
  ]);
  return [
    {
      key: "historyLoadMs",
      what: "with 10,000 games: a load, until the title has the best",
      value: await loaded.jsonValue(),
      unit: "ms",
      most: 1000,
    },
    {
      key: "historyPageMs",
      what: "with 10,000 games: the slowest page of the records",
      value: Math.max(...times),
      unit: "ms",
      most: 200,
    },
  ];
}
