import { gzipSync } from "node:zlib";
import { settle, untilPhase } from "./waiting.js";

export async function size({ page, host }) {
  const askedByPage = new Set(["index.html"]);
  page.on("request", (request) => askedByPage.add(request.url().replace(host.address, "")));
  await page.goto(host.address);
  await page.keyboard.press("Enter");
  await untilPhase(page, "falling");
  await settle(page);

  const kilobytes = (files) => files.reduce((sum, [, bytes]) => sum + gzipSync(bytes).length, 0) / 1000;
  const files = [...host.served];
  return [
    {
      key: "loadedKb",
      what: "loaded up to the first game, gzipped",
      value: kilobytes(files),
      unit: "kB",
      most: 200,
    },
    {
      key: "loadedByPageKb",
      what: "  without the offline copy",
      value: kilobytes(files.filter(([name]) => askedByPage.has(name))),
      unit: "kB",
    },
  ];
}
