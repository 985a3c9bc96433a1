import type { Cue } from "./cues.ts";

/** In ticks. */
const LIFE = 75;

export type Banner =
  | { readonly kind: "chain" | "level"; readonly count: number }
  | { readonly kind: "total"; readonly count: number; readonly points: number }
  | { readonly kind: "record" };

export interface Banners {
  /** The first is on show, and any other waits its turn. */
  queue: Banner[];
  age: number;
}

/** Call once for each tick. */
export function followBanners(banners: Banners, cues: readonly Cue[]): void {
  if (banners.queue.length > 0 && ++banners.age >= LIFE) show(banners, banners.queue.slice(1));
  for (const cue of cues) {
    if (cue.kind === "step") countStep(banners, cue.step);
    if (cue.kind === "chainEnd" && cue.steps > 1 && cue.points > 0)
      show(banners, [{ kind: "total", count: cue.steps, points: cue.points }, ...othersOf(banners)]);
    if (cue.kind === "level") banners.queue.push({ kind: "level", count: cue.level });
    if (cue.kind === "record") banners.queue.push({ kind: "record" });
    if (cue.kind === "over") show(banners, []);
  }
}

/** True for a chain's count, and for the total that it ends on. */
export function isOfChain(banner: Banner | undefined): banner is Banner & { readonly count: number } {
  return banner?.kind === "chain" || banner?.kind === "total";
}

function othersOf({ queue }: Banners): Banner[] {
  return queue.filter((banner) => !isOfChain(banner));
}

/** A chain's count cannot wait, so it goes first. */
function countStep(banners: Banners, step: number): void {
  if (step > 1) show(banners, [{ kind: "chain", count: step }, ...othersOf(banners)]);
  // The last move's count would be taken for this one's.
  else if (isOfChain(banners.queue[0])) show(banners, othersOf(banners));
}

function show(banners: Banners, queue: Banner[]): void {
  banners.queue = queue;
  banners.age = 0;
}
