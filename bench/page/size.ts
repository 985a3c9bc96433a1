import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { SITE_FOLDER } from "../../scripts/serve-site.ts";
import type { Figure } from "../figure.ts";
import type { PageContext } from "../in-page.ts";
import { untilLoaded, untilPhase } from "../navigation.ts";
import { sum } from "../statistics.ts";

function gzippedKb(names: readonly string[]): number {
  return sum(names.map((name) => gzipSync(readFileSync(`${SITE_FOLDER}/${name}`)).length)) / 1000;
}

/** Must run first, because it counts every file that the site has served. */
export async function size({ page, site }: PageContext): Promise<Figure[]> {
  const askedByPage = new Set(["index.html"]);
  page.on("request", (request) => askedByPage.add(request.url().replace(site.url, "")));
  await page.goto(site.url);
  await page.keyboard.press("Enter");
  await untilPhase(page, "falling");
  await untilLoaded(page);

  const files = [...site.served];
  return [
    {
      key: "loadedKb",
      label: "loaded up to the first game, gzipped",
      value: gzippedKb(files),
      unit: "kB",
      max: 200,
    },
    {
      key: "loadedByPageKb",
      label: "  without the offline cache",
      value: gzippedKb(files.filter((name) => askedByPage.has(name))),
      unit: "kB",
    },
  ];
}
