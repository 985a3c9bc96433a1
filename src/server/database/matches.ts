import glicko2 from "glicko2-lite";
import { eachWell, otherWell, WELLS } from "../../engine/pair.ts";
import type { Pair, WellIndex } from "../../engine/rules.ts";
import type { Verdict } from "../../online/hosted-match.ts";
import type { MatchResult } from "../../online/protocol.ts";
import { putRating } from "./entries.ts";
import type { Database, Tables } from "./schema.ts";
import { writing } from "./schema.ts";

export interface MatchToStore extends Verdict {
  readonly id: string;
  readonly players: Pair<string>;
  readonly isRated: boolean;
  readonly replayFile: string;
}

type PlayerRow = Tables["players"];

/** Each match is a rating period of its own. */
function afterMatch(own: PlayerRow, rival: PlayerRow, hasWon: boolean) {
  const { rating, rd, vol } = glicko2(own.rating, own.deviation, own.volatility, [
    [rival.rating, rival.deviation, Number(hasWon)],
  ]);
  return { rating, deviation: rd, volatility: vol, rated_matches: own.rated_matches + 1 };
}

async function rate(
  transaction: Database,
  rows: Pair<PlayerRow>,
  winner: WellIndex | null,
): Promise<MatchResult["ratings"]> {
  const after = eachWell((seat) => afterMatch(rows[seat], rows[otherWell(seat)], seat === winner));
  for (const seat of WELLS) {
    await transaction.updateTable("players").set(after[seat]).where("id", "=", rows[seat].id).execute();
    if (rows[seat].is_listed) await putRating(transaction, rows[seat].id, after[seat].rating);
  }
  return eachWell((seat) => {
    const rating = Math.round(after[seat].rating);
    return { rating, change: rating - Math.round(rows[seat].rating) };
  });
}

export async function findResult(database: Database, id: string): Promise<MatchResult | null> {
  const row = await database.selectFrom("matches").select("result").where("id", "=", id).executeTakeFirst();
  return row ? JSON.parse(row.result) : null;
}

/** Writes the result, the replay and both ratings in one transaction. Storing a match again changes nothing. */
export function storeMatch(database: Database, match: MatchToStore): Promise<MatchResult["ratings"]> {
  const { id, players, winner, isForfeit } = match;
  return writing(database, async (transaction) => {
    const stored = await findResult(transaction, id);
    if (stored) return stored.ratings;
    const rows = await transaction.selectFrom("players").selectAll().where("id", "in", players).execute();
    const [first, second] = players.map((player) => rows.find((row) => row.id === player));
    // One of them has asked to be deleted since the match began.
    if (!first || !second) return null;
    const ratings = match.isRated ? await rate(transaction, [first, second], winner) : null;
    const result = JSON.stringify({ winner, isForfeit, ratings } satisfies MatchResult);
    await transaction
      .insertInto("matches")
      .values({
        id,
        first_player: first.id,
        second_player: second.id,
        result,
        replay: match.replayFile,
        ended_at: Date.now(),
      })
      .execute();
    return ratings;
  });
}
