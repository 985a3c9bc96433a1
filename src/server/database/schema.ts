import type { Kysely } from "kysely";

/** Times are in ms since 1970. They are stored as doubles, which both databases give back as numbers. */
export interface Tables {
  players: {
    id: string;
    token_hash: string;
    name: string;
    rating: number;
    /** As it was at `rated_at`. */
    deviation: number;
    volatility: number;
    rated_matches: number;
    rated_at: number;
    /** The rating is provisional from this time on, unless they play again. It is 0 for one that is so already. */
    provisional_at: number;
    /** 0 or 1. */
    is_listed: number;
    created_at: number;
    /** A deleted player's row stays a while with no name and no token, to rate a match that they were playing. */
    deleted_at: number | null;
  };
  matches: {
    id: string;
    /** 0 or 1. */
    is_forfeit: number;
    /** A replay file, with no names. */
    replay: string;
    ended_at: number;
  };
  seats: {
    match_id: string;
    /** From 0. */
    seat: number;
    /** Null once they have been deleted. */
    player: string | null;
    /** From 1. Null in a void match. */
    place: number | null;
    /** The rating after the match, and its change. Null unless the match was rated. */
    rating: number | null;
    rating_change: number | null;
  };
  tickets: { id: string; player: string; seed: number; issued_at: number };
  /** The replay files that entries show. */
  games: { id: string; player: string; replay: string };
  /** Who first sent each opening of a Daily. See `openingOf`. */
  openings: { hash: string; player: string; expires_at: number };
  entries: {
    board: string;
    player: string;
    bucket: number;
    /** The merit, negated, so that the best comes first in an index. */
    cost: number;
    created_at: number;
    game: string | null;
    /** The game's replay is withheld until this time. */
    public_at: number;
  };
  /** A bucket's count is the sum of its rows. */
  bucket_counts: { id: string; board: string; bucket: number; entries: number; expires_at: number | null };
  /** Written and deleted by the health check. */
  pings: { id: string };
}

export type Database = Kysely<Tables>;
export type PlayerRow = Tables["players"];
