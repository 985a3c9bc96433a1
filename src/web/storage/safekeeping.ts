// A browser may clear a site's storage: any when the disk is low, and Safari after seven days without a visit.

import * as v from "valibot";
import { DAY } from "./daily.ts";
import { load, save } from "./stored.ts";

const ASK_EVERY = 7 * DAY;
const OFFER_EVERY = 14 * DAY;
/** This many games and puzzles since the last backup are much to lose. */
const MUCH_TO_LOSE = 25;

const Dates = v.object({
  version: v.literal(1),
  askedAt: v.optional(v.number(), 0),
  offeredAt: v.optional(v.number(), 0),
  backedUpAt: v.optional(v.number(), 0),
});

function dates() {
  return load("safekeeping", Dates) ?? v.parse(Dates, { version: 1 });
}

export function noteDate(name: "askedAt" | "offeredAt" | "backedUpAt"): void {
  save("safekeeping", { version: 1, [name]: Date.now() });
}

/** True if the browser has promised not to clear this site by itself. Without HTTPS it cannot be asked. */
export async function isPersistent(): Promise<boolean> {
  return (await navigator.storage?.persisted?.().catch(() => false)) ?? false;
}

/** Call once there is something to lose. Firefox asks the player, so this asks once a week at most. */
export function askToPersist(): void {
  if (Math.abs(Date.now() - dates().askedAt) < ASK_EVERY) return;
  noteDate("askedAt");
  navigator.storage?.persist?.().catch(() => undefined);
}

export function isBackupDue(saved: readonly { readonly savedAt: number }[]): boolean {
  const { offeredAt, backedUpAt } = dates();
  const atRisk = saved.filter(({ savedAt }) => savedAt > backedUpAt).length;
  return atRisk >= MUCH_TO_LOSE && Date.now() - Math.max(offeredAt, backedUpAt) >= OFFER_EVERY;
}
