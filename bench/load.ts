// The bytes that a first visit takes from the command's own server, until the first piece falls.

import { once } from "node:events";
import { type AddressInfo, connect, createServer } from "node:net";
import { pipeline } from "node:stream";
import { SCENES } from "../harness/scenes.ts";
import { openBrowser } from "../scripts/open-browser.ts";
import type { Figure } from "./figure.ts";
import { untilLoaded } from "./navigation.ts";
import { startServer } from "./server.ts";

/** Counts all that the server sends, headers included, whoever in the browser has asked for it. */
async function countingProxy(url: string) {
  let bytes = 0;
  const proxy = createServer((client) => {
    const server = connect(Number(new URL(url).port), "127.0.0.1");
    server.on("data", (data) => {
      bytes += data.length;
    });
    pipeline(client, server, client, () => undefined);
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(proxy.address() as AddressInfo).port}/`,
    kb: () => bytes / 1000,
    stop: () => proxy.close(),
  };
}

export async function* measure(): AsyncIterable<Figure> {
  const [server, browser] = [await startServer(), await openBrowser()];

  async function visit(locale: string, hash: string): Promise<{ first: number; whole: number }> {
    const proxy = await countingProxy(server.url);
    const page = await browser.newPage({ locale });
    await page.goto(proxy.url + hash);
    if (hash === "") await page.locator(".title button").first().press("Enter");
    await page.waitForFunction(() => document.querySelector("[data-phase=falling], [data-phase=paused]"));
    const first = proxy.kb();
    const isPaused = await page.locator("[data-phase=paused]").isVisible();
    // Only the visit from the title waits for the offline cache.
    if (hash === "") await untilLoaded(page);
    await page.close();
    proxy.stop();
    // A game pauses itself when a busy machine stalls it, and then fetches its menu.
    return isPaused ? visit(locale, hash) : { first, whole: proxy.kb() };
  }

  try {
    for (const locale of ["en", "es"]) {
      const [link, title] = [await visit(locale, "#mode=classic"), await visit(locale, "")];
      const byScene: number[] = [];
      for (const scene of SCENES) byScene.push((await visit(locale, `#mode=classic&scene=${scene}`)).first);
      const heaviest = Math.max(...byScene);
      for (const [key, label, value, max] of [
        ["LinkKb", "from a link to the first piece", link.first, 100],
        [
          "HeaviestLinkKb",
          `from a link to the heaviest scene, ${SCENES[byScene.indexOf(heaviest)]}`,
          heaviest,
          100,
        ],
        ["TitleKb", "from the title, whose Enter fetches the sound", title.first, 110],
        ["WholeKb", "once the offline cache is full", title.whole, 600],
      ] as const)
        yield { key: locale + key, label: `${locale}: ${label}`, value, unit: "kB", max };
    }
  } finally {
    await Promise.all([browser.close(), server.stop()]);
  }
}
