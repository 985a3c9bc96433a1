// Renders every song in Chromium, and measures its loudness, its peak and its joins.
import { build } from "vite";
import { openBrowser } from "../../scripts/open-browser.ts";
import type { Figure } from "../figure.ts";
import type * as Renderer from "./render.ts";

declare const renderer: typeof Renderer;

/** An edge that stands further than this above the sound beside it is a click. */
const MAX_SHARPNESS = 12;

async function bundleRenderer(): Promise<string> {
  const built = await build({
    configFile: false,
    logLevel: "warn",
    build: { write: false, lib: { entry: "bench/sound/render.ts", name: "renderer", formats: ["iife"] } },
  });
  return [built]
    .flat()
    .flatMap((result) => ("output" in result ? result.output[0].code : []))
    .join("");
}

export async function* measure(): AsyncIterable<Figure> {
  const browser = await openBrowser();
  try {
    const page = await browser.newPage();
    await page.addScriptTag({ content: await bundleRenderer() });
    const loudnesses: number[] = [];
    for (const [index, name] of (await page.evaluate(() => renderer.names)).entries()) {
      const song = await page.evaluate((index) => renderer.measureSong(index), index);
      const figure = (key: keyof typeof song, label: string, rest: Partial<Figure>): Figure => ({
        key: `${name}.${key}`,
        label: `${name}: ${label}`,
        value: song[key],
        ...rest,
      });
      loudnesses.push(song.loudness);
      yield figure("seconds", "length at its calm tempo", { unit: "s", min: 90 });
      yield figure("loudness", "loudness", { unit: "LUFS" });
      yield figure("quietLoudness", "loudness in a menu", { unit: "LUFS" });
      yield figure("peak", "peak, with a long chain at full danger", { max: 0.95 });
      yield figure("loopSharpness", "sharpest edge at the loop", { max: MAX_SHARPNESS });
      yield figure("changeSharpness", "sharpest edge at a change of scene", { max: MAX_SHARPNESS });
      yield figure("plantedSharpness", "sharpest edge with a planted click", { min: MAX_SHARPNESS });
    }
    const value = Math.max(...loudnesses) - Math.min(...loudnesses);
    yield { key: "loudnessSpread", label: "loudest song less the softest", value, unit: "dB", max: 2 };
  } finally {
    await browser.close();
  }
}
