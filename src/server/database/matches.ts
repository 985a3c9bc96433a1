import { eachWell, otherWell, WELLS } from "../../engine/pair.ts";
import type { Pair, WellIndex } from "../../engine/rules.ts";
import type { Verdict } from "../../online/hosted-match.ts";
import type { MatchResult } from "../../online/protocol.ts";
import { afterMatch, NEWCOMER, setRating } from "./ratings.ts";
import type { Database, PlayerRow } from "./schema.ts";
import { withPlayers } from "./transactions.ts";

export interface MatchToStore extends Verdict {
  readonly id: string;
  readonly players: Pair<string>;
  readonly isRated: boolean;
  readonly replayFile: string;
}

/** A player whose row has gone counts as a newcomer. */
async function rate(
  transaction: Database,
  rows: Pair<PlayerRow | undefined>,
  winner: WellIndex,
): Promise<MatchResult["ratings"]> {
  const before = eachWell((seat) => rows[seat] ?? NEWCOMER);
  const after = eachWell((seat) =>
    afterMatch(before[seat], before[otherWell(seat)], seat === winner, Date.now()),
  );
  for (const seat of WELLS) if (rows[seat]) await setRating(transaction, rows[seat], after[seat]);
  return eachWell((seat) => {
    const rating = Math.round(after[seat].rating);
    return { rating, change: rating - Math.round(before[seat].rating) };
  });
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
  const [first, second] = seats.map(({ rating, rating_change: change }) =>
    rating === null || change === null ? null : { rating, change },
  );
  return {
    winner: WELLS.find((seat) => seats[seat]?.place === 1) ?? null,
    isForfeit: seats[0].is_forfeit === 1,
    ratings: first && second ? [first, second] : null,
  };
}

/** Writes the result, the replay and both ratings in one transaction. Storing a match again changes nothing. */
export function storeMatch(database: Database, match: MatchToStore): Promise<MatchResult["ratings"]> {
  const { id, players, winner, isForfeit, isRated, replayFile } = match;
  return withPlayers(database, players, async (transaction, found) => {
    const stored = await findResult(transaction, id);
    if (stored) return stored.ratings;
    const rows = eachWell((seat) => found.find((row) => row.id === players[seat]));
    const ratings = isRated && winner !== null ? await rate(transaction, rows, winner) : null;
    await transaction
      .insertInto("matches")
      .values({ id, is_forfeit: Number(isForfeit), replay: replayFile, ended_at: Date.now() })
      .execute();
    const seats = WELLS.map((seat) => ({
      match_id: id,
      seat,
      player: rows[seat]?.deleted_at === null ? players[seat] : null,
      place: winner === null ? null : 1 + Number(seat !== winner),
      rating: ratings?.[seat].rating ?? null,
      rating_change: ratings?.[seat].change ?? null,
    }));
    await transaction.insertInto("seats").values(seats).execute();
    return ratings;
  });
}
