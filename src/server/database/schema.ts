import type { Kysely } from "kysely";

/** Times are in ms since 1970. They are stored as doubles, which both databases give back as numbers. */
export interface Tables {
  write_lock: { id: number };
  players: {
    id: string;
    token_hash: string;
    name: string;
    rating: number;
    deviation: number;
    volatility: number;
    rated_matches: number;
    /** 0 or 1. */
    is_listed: number;
    created_at: number;
  };
  matches: {
    id: string;
    first_player: string;
    second_player: string;
    /** A `MatchResult` as JSON, and a replay file. */
    result: string;
    replay: string;
    ended_at: number;
  };
  tickets: { id: string; player: string; seed: number; issued_at: number };
  /** The replay files that entries show. */
  games: { id: string; player: string; replay: string };
  entries: {
    board: string;
    player: string;
    bucket: number;
    /** The merit, negated, so that the best comes first in an index. */
    cost: number;
    created_at: number;
    game: string | null;
  };
  buckets: { board: string; bucket: number; entries: number; expires_at: number | null };
}

export type Database = Kysely<Tables>;

/**
 * A transaction that writes. They run one at a time, on both databases and across processes, so one that reads a
 * rating and then writes it loses no other's change.
 */
export function writing<Result>(
  database: Database,
  work: (transaction: Database) => Promise<Result>,
): Promise<Result> {
  return database.transaction().execute(async (transaction) => {
    await transaction.updateTable("write_lock").set({ id: 1 }).execute();
    return work(transaction);
  });
}
