import { itemAt } from "../../engine/lists.ts";
import type { Verdict } from "../../online/hosted-match.ts";
import type { MatchResult } from "../../online/protocol.ts";
import { afterMatch, NEWCOMER, setRating } from "./ratings.ts";
import type { Database, PlayerRow } from "./schema.ts";
import { withPlayers } from "./transactions.ts";

export interface MatchToStore extends Verdict {
  readonly id: string;
  readonly players: readonly string[];
  readonly isRated: boolean;
  readonly replayFile: string;
}

/** Only duels are rated. A player whose row has gone counts as a newcomer. */
async function rate(
  transaction: Database,
  rows: readonly (PlayerRow | undefined)[],
  places: readonly number[],
): Promise<MatchResult["ratings"]> {
  const before = rows.map((row) => row ?? NEWCOMER);
  const ratings = [];
  for (const [seat, own] of before.entries()) {
    const rival = itemAt(before.toSpliced(seat, 1), 0);
    const after = afterMatch(own, rival, places[seat] === 1, Date.now());
    const row = rows[seat];
    if (row) await setRating(transaction, row, after);
    ratings.push({
      rating: Math.round(after.rating),
      change: Math.round(after.rating) - Math.round(own.rating),
    });
  }
  return ratings;
}

export async function findResult(database: Database, id: string): Promise<MatchResult | null> {
  const seats = await database
    .selectFrom("matches")
    .innerJoin("seats", "match_id", "id")
    .select(["is_forfeit", "place", "rating", "rating_change"])
    .where("id", "=", id)
    .orderBy("seat")
    .execute();
  if (seats[0] === undefined) return null;
  const places = seats.flatMap(({ place }) => place ?? []);
  const ratings = seats.flatMap(({ rating, rating_change: change }) =>
    rating === null || change === null ? [] : [{ rating, change }],
  );
  return {
    places: places.length > 0 ? places : null,
    isForfeit: seats[0].is_forfeit === 1,
    ratings: ratings.length > 0 ? ratings : null,
  };
}

/** Writes the result, the replay and the ratings in one transaction. Storing a match again changes nothing. */
export function storeMatch(database: Database, match: MatchToStore): Promise<MatchResult["ratings"]> {
  const { id, players, places, isForfeit, isRated, replayFile } = match;
  return withPlayers(database, players, async (transaction, found) => {
    const stored = await findResult(transaction, id);
    if (stored) return stored.ratings;
    const rows = players.map((player) => found.find((row) => row.id === player));
    const ratings = isRated && places ? await rate(transaction, rows, places) : null;
    await transaction
      .insertInto("matches")
      .values({ id, is_forfeit: Number(isForfeit), replay: replayFile, ended_at: Date.now() })
      .execute();
    const seats = players.map((player, seat) => ({
      match_id: id,
      seat,
      player: rows[seat]?.deleted_at === null ? player : null,
      place: places?.[seat] ?? null,
      rating: ratings?.[seat]?.rating ?? null,
      rating_change: ratings?.[seat]?.change ?? null,
    }));
    await transaction.insertInto("seats").values(seats).execute();
    return ratings;
  });
}
