import type { PageContext } from "../in-page.ts";

/** An event of Chromium's trace. Times are in microseconds. */
export interface TraceEvent {
  readonly name: string;
  /** When it began. */
  readonly ts: number;
  /** How long it took by the wall clock. */
  readonly dur?: number;
  /** How much processor time its thread used. */
  readonly tdur?: number;
}

/** The categories that hold frames, frame callbacks and paints. */
export const TIMELINE = ["devtools.timeline", "disabled-by-default-devtools.timeline.frame"];

/** Records the events of these categories until `during` has finished. */
export async function trace(
  { browser, page }: PageContext,
  categories: string[],
  during: () => Promise<unknown>,
): Promise<TraceEvent[]> {
  await browser.startTracing(page, { categories });
  await during();
  const { traceEvents }: { traceEvents: TraceEvent[] } = JSON.parse(String(await browser.stopTracing()));
  return traceEvents;
}
