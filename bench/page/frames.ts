// The cost of a frame. The budget is on processor time, because wall time also counts waiting for a free core.
import { setTimeout } from "node:timers/promises";
import { median, percentile, sum } from "../../harness/statistics.ts";
import type { Figure } from "../figure.ts";
import type { PageContext } from "../in-page.ts";
import { openTitle } from "../navigation.ts";
import { startBusyReplay, startLiveMatch, startLongChain, untilChainEnds } from "./busy-play.ts";
import { TIMELINE, trace } from "./trace.ts";

const CHAINS = 3;
const MATCH_SECONDS = 20;

/** The totals of one frame's callbacks, with the DOM updates that follow them as microtasks. */
interface Frame {
  readonly startMs: number;
  processorMs: number;
  wallMs: number;
}

async function traceFrames(context: PageContext, during: () => Promise<unknown>): Promise<Frame[]> {
  const events = await trace(context, TIMELINE, during);
  const frames: Frame[] = [];
  for (const { name, ts, dur = 0, tdur = 0 } of events.sort((one, other) => one.ts - other.ts)) {
    if (name === "BeginMainThreadFrame") frames.push({ startMs: ts / 1000, processorMs: 0, wallMs: 0 });
    const frame = frames.at(-1);
    if (name === "FireAnimationFrame" && frame) {
      frame.processorMs += tdur / 1000;
      frame.wallMs += dur / 1000;
    }
  }
  const timed = frames.filter(({ processorMs }) => processorMs > 0);
  if (timed.length === 0) throw new Error("the browser's trace has no frame with a processor time");
  return timed;
}

function framesPerSecond(runs: readonly Frame[][]): number {
  const gaps = runs.flatMap((run) =>
    run.slice(1).map(({ startMs }, index) => startMs - (run[index]?.startMs ?? startMs)),
  );
  return (1000 * gaps.length) / sum(gaps);
}

type Keys = Record<"processor" | "wall" | "wallMedian" | "fps", string>;

function frameFigures(name: string, keys: Keys, runs: readonly Frame[][]): Figure[] {
  const processor = runs.flat().map(({ processorMs }) => processorMs);
  const wall = runs.flat().map(({ wallMs }) => wallMs);
  return [
    {
      key: keys.processor,
      label: `${name}: processor time a frame, 99th percentile`,
      value: percentile(processor, 0.99),
      unit: "ms",
      max: 4,
    },
    { key: keys.wall, label: "  wall time, 99th percentile", value: percentile(wall, 0.99), unit: "ms" },
    { key: keys.wallMedian, label: "  wall time, median", value: median(wall), unit: "ms" },
    // A 60 Hz screen never gives more than 60, so the budget is 60 to the nearest whole frame.
    { key: keys.fps, label: "  frames", value: framesPerSecond(runs), unit: "a second", min: 59.5 },
  ];
}

export async function chainFrames(context: PageContext, scene: number): Promise<Figure[]> {
  await openTitle(context);
  const runs: Frame[][] = [];
  for (let count = 0; count < CHAINS; count++) {
    await startLongChain(context, scene);
    runs.push(await traceFrames(context, () => untilChainEnds(context)));
  }
  const keys = {
    processor: "chainProcessorP99Ms",
    wall: "scriptP99Ms",
    wallMedian: "scriptMedianMs",
    fps: "fps",
  };
  return frameFigures("a long chain", keys, runs);
}

export async function matchFrames(context: PageContext, scene: number): Promise<Figure[]> {
  async function measureMatch(name: string, prefix: string): Promise<Figure[]> {
    // Lets the screen's entrance animation end.
    await setTimeout(500);
    const frames = await traceFrames(context, () => setTimeout(1000 * MATCH_SECONDS));
    const keys = {
      processor: `${prefix}ProcessorP99Ms`,
      wall: `${prefix}ScriptP99Ms`,
      wallMedian: `${prefix}ScriptMedianMs`,
      fps: `${prefix}Fps`,
    };
    return frameFigures(name, keys, [frames]);
  }

  await openTitle(context);
  await startBusyReplay(context, scene, 2, MATCH_SECONDS + 1);
  const figures = await measureMatch("two busy wells", "twoWells");
  await startLiveMatch(context, scene, "versus-cpu");
  figures.push(...(await measureMatch("a live match", "liveMatch")));
  await startBusyReplay(context, scene, 5, MATCH_SECONDS + 1);
  figures.push(...(await measureMatch("five busy wells", "fiveWells")));
  await startLiveMatch(context, scene, "party");
  return [...figures, ...(await measureMatch("a live party", "liveParty"))];
}
