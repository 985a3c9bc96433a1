// Glicko-2, with lichess's limits for a rating that is well founded, and its rate for idle time.

import glicko2 from "glicko2-lite";
import { LADDER } from "../../online/boards.ts";
import { boardOf, DAY_MS } from "../boards/calendar.ts";
import { putEntry, removeEntries } from "./entries.ts";
import type { Database, PlayerRow } from "./schema.ts";

export const NEWCOMER = {
  rating: 1500,
  deviation: 350,
  volatility: 0.06,
  rated_matches: 0,
  rated_at: 0,
  provisional_at: 0,
};

export type Rating = typeof NEWCOMER;

const MAX_FOUNDED_DEVIATION = 110;
const MIN_FOUNDED_MATCHES = 30;
/** Rating points in one unit of Glicko-2's own scale. */
const SCALE = 173.7178;
/** At this rate, an idle year takes a deviation from 60 to 110. */
const IDLE_PERIODS_A_DAY = 0.21436;

const varianceGainPerMs = (volatility: number) => ((SCALE * volatility) ** 2 * IDLE_PERIODS_A_DAY) / DAY_MS;

function deviationAt({ deviation, volatility, rated_at }: Rating, now: number): number {
  const variance = deviation ** 2 + varianceGainPerMs(volatility) * Math.max(now - rated_at, 0);
  return Math.min(Math.sqrt(variance), NEWCOMER.deviation);
}

export const isProvisional = ({ provisional_at }: Rating, now: number) => provisional_at <= now;

/** Each match is a rating period of its own. */
export function afterMatch(own: Rating, rival: Rating, hasWon: boolean, now: number): Rating {
  const { rating, rd, vol } = glicko2(own.rating, deviationAt(own, now), own.volatility, [
    [rival.rating, deviationAt(rival, now), Number(hasWon)],
  ]);
  const matches = own.rated_matches + 1;
  const isFounded = matches >= MIN_FOUNDED_MATCHES && rd < MAX_FOUNDED_DEVIATION;
  return {
    rating,
    deviation: rd,
    volatility: vol,
    rated_matches: matches,
    rated_at: now,
    provisional_at: isFounded ? now + (MAX_FOUNDED_DEVIATION ** 2 - rd ** 2) / varianceGainPerMs(vol) : 0,
  };
}

/** Puts a locked player on the ladder, or takes them off it. */
export async function updateLadder(transaction: Database, player: PlayerRow): Promise<void> {
  if (player.is_listed && !isProvisional(player, Date.now())) {
    const entry = { player: player.id, cost: -Math.round(player.rating), game: null, public_at: 0 };
    await putEntry(transaction, boardOf(LADDER, "all", 0), entry);
  } else await removeEntries(transaction, (row) => row.and({ board: LADDER, player: player.id }));
}

export async function setRating(transaction: Database, player: PlayerRow, rating: Rating): Promise<void> {
  await transaction.updateTable("players").set(rating).where("id", "=", player.id).execute();
  await updateLadder(transaction, { ...player, ...rating });
}
