// Seats for matches, provisional ratings, row locks in place of the one write lock, and Daily's openings.
// The numbers in it are those of its time, and do not follow the rest of the code.

import { type ColumnDefinitionBuilder, type Kysely, sql } from "kysely";
import { openReplayFile } from "../../formats/replay-file.ts";
import { openingOf } from "../boards/opening.ts";
import type { Tables } from "./schema.ts";

type Database = Kysely<Tables & { old_matches: OldMatch }>;

interface OldMatch {
  id: string;
  first_player: string;
  second_player: string;
  result: string;
  replay: string;
  ended_at: number;
}

interface OldResult {
  readonly winner: number | null;
  readonly ratings: readonly { readonly rating: number; readonly change: number }[] | null;
}

const REAL = "double precision";
const DAY_MS = 86_400_000;
const BATCH = 200;
const required = (column: ColumnDefinitionBuilder) => column.notNull();
const key = (column: ColumnDefinitionBuilder) => column.primaryKey();
const zero = (column: ColumnDefinitionBuilder) => column.notNull().defaultTo(0);

async function splitMatches(database: Database): Promise<void> {
  const { schema } = database;
  await schema.alterTable("matches").renameTo("old_matches").execute();
  await schema
    .createTable("matches")
    .addColumn("id", "text", key)
    .addColumn("is_forfeit", "integer", required)
    .addColumn("ended_at", REAL, required)
    .addColumn("replay", "text", required)
    .execute();
  await schema
    .createTable("seats")
    .addColumn("match_id", "text", (column) => column.notNull().references("matches.id").onDelete("cascade"))
    .addColumn("seat", "integer", required)
    .addColumn("player", "text", (column) => column.references("players.id").onDelete("set null"))
    .addColumn("place", "integer")
    .addColumn("rating", "integer")
    .addColumn("rating_change", "integer")
    .addPrimaryKeyConstraint("seats_key", ["match_id", "seat"])
    .execute();
  await sql`insert into matches (id, is_forfeit, ended_at, replay)
    select id, case when result like '%"isForfeit":true%' then 1 else 0 end, ended_at, replay
    from old_matches`.execute(database);
  const old = database.selectFrom("old_matches").select(["id", "first_player", "second_player", "result"]);
  const readAfter = (id = "") => old.where("id", ">", id).orderBy("id").limit(BATCH).execute();
  for (let rows = await readAfter(); rows.length > 0; rows = await readAfter(rows.at(-1)?.id)) {
    const seats = rows.flatMap(({ id, first_player, second_player, result }) => {
      const { winner, ratings }: OldResult = JSON.parse(result);
      return [first_player, second_player].map((player, seat) => ({
        match_id: id,
        seat,
        player,
        place: winner === null ? null : 1 + Number(seat !== winner),
        rating: ratings?.[seat]?.rating ?? null,
        rating_change: ratings?.[seat]?.change ?? null,
      }));
    });
    await database.insertInto("seats").values(seats).execute();
  }
  await schema.dropTable("old_matches").execute();
  await schema.createIndex("matches_by_age").on("matches").column("ended_at").execute();
  await schema.createIndex("seats_by_player").on("seats").column("player").execute();
}

/** A rating dates from the player's last rated match. Only one that is well founded today stays on the ladder. */
async function dateRatings(database: Database): Promise<void> {
  const { schema } = database;
  await schema.alterTable("players").addColumn("rated_at", REAL, zero).execute();
  await schema.alterTable("players").addColumn("provisional_at", REAL, zero).execute();
  await schema.alterTable("players").addColumn("deleted_at", REAL).execute();
  await schema.createIndex("players_by_deletion").on("players").column("deleted_at").execute();
  await sql`update players set rated_at = coalesce(
      (select max(ended_at) from seats join matches on matches.id = match_id
        where player = players.id and seats.rating is not null),
      created_at)
    where rated_matches > 0`.execute(database);
  await sql`update players set provisional_at = rated_at + ${sql.lit(DAY_MS)} * (110 * 110 - deviation * deviation)
      / (173.7178 * 173.7178 * volatility * volatility * 0.21436)
    where rated_matches >= 30 and deviation < 110`.execute(database);
  await sql`delete from entries where board = 'rating'
    and player in (select id from players where provisional_at <= ${Date.now()})`.execute(database);
}

async function recountBuckets(database: Database): Promise<void> {
  const { schema } = database;
  await schema
    .createTable("bucket_counts")
    .addColumn("id", "text", key)
    .addColumn("board", "text", required)
    .addColumn("bucket", "integer", required)
    .addColumn("entries", "integer", required)
    .addColumn("expires_at", REAL)
    .execute();
  await sql`insert into bucket_counts (id, board, bucket, entries, expires_at)
    select board || ' ' || bucket, board, bucket,
      (select count(*) from entries where entries.board = buckets.board and entries.bucket = buckets.bucket),
      expires_at
    from buckets`.execute(database);
  await schema.dropTable("buckets").execute();
  await schema
    .createIndex("bucket_counts_in_order")
    .on("bucket_counts")
    .columns(["board", "bucket"])
    .execute();
}

/** Only a Daily whose day still has a board can be withheld or copied. The first to send an opening owns it. */
async function protectDailies(database: Database): Promise<void> {
  const { schema } = database;
  await schema.alterTable("entries").addColumn("public_at", REAL, zero).execute();
  await schema
    .createTable("openings")
    .addColumn("hash", "text", key)
    .addColumn("player", "text", (column) => column.notNull().references("players.id").onDelete("cascade"))
    .addColumn("expires_at", REAL, required)
    .execute();
  await schema.createIndex("openings_by_player").on("openings").column("player").execute();
  await schema.createIndex("openings_by_age").on("openings").column("expires_at").execute();
  const dailies = await database
    .selectFrom("entries")
    .select(["board", "player", "game"])
    .where("board", "like", "daily.0/today/%")
    .orderBy("created_at")
    .execute();
  for (const { board, player, game } of dailies) {
    const day = Number(board.split("/")[2]);
    const publicAt = (day + 1.5) * DAY_MS;
    await database.updateTable("entries").set({ public_at: publicAt }).where("game", "=", game).execute();
    const stored = await database
      .selectFrom("games")
      .select("replay")
      .where("id", "=", game)
      .executeTakeFirst();
    const hash = stored && openingOf(openReplayFile(stored.replay).fields);
    if (!hash) continue;
    await database
      .insertInto("openings")
      .values({ hash, player, expires_at: (day + 4) * DAY_MS })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
}

export async function up(database: Database): Promise<void> {
  // This comes first, to wait for the transactions of any older process that still runs, and to stop its next ones.
  await database.schema.dropTable("write_lock").execute();
  await database.schema.createTable("pings").addColumn("id", "text", key).execute();
  await splitMatches(database);
  await dateRatings(database);
  await recountBuckets(database);
  await protectDailies(database);
}
