// Reading a board. See `entries.ts` for its buckets.

import { type BoardPage, type BoardRow, ROWS_A_PAGE } from "../../online/boards.ts";
import { findEntry } from "./entries.ts";
import type { Database } from "./schema.ts";

const ORDER = ["bucket", "cost", "created_at", "player"] as const;
const NEIGHBOURS = 2;

type Buckets = readonly { readonly bucket: number; readonly entries: number }[];

function bucketsOf(database: Database, board: string): Promise<Buckets> {
  return database
    .selectFrom("bucket_counts")
    .select((row) => ["bucket", row.cast<number>(row.fn.sum("entries"), "integer").as("entries")])
    .where("board", "=", board)
    .groupBy("bucket")
    .orderBy("bucket")
    .execute();
}

const countIn = (buckets: Buckets) => buckets.reduce((sum, { entries }) => sum + entries, 0);

/** From 1, or 0 if the player is not on the board. */
export async function placeOf(
  database: Database,
  board: string,
  player: string,
  known?: Buckets,
): Promise<number> {
  const own = await findEntry(database, board, player);
  if (own === undefined) return 0;
  const { ahead } = await database
    .selectFrom("entries")
    .select(({ fn }) => fn.countAll().as("ahead"))
    .where("board", "=", board)
    .where("bucket", "=", own.bucket)
    .where(({ eb, refTuple, tuple }) =>
      eb(refTuple("cost", "created_at", "player"), "<", tuple(own.cost, own.created_at, player)),
    )
    .executeTakeFirstOrThrow();
  const buckets = known ?? (await bucketsOf(database, board));
  return countIn(buckets.filter(({ bucket }) => bucket < own.bucket)) + Number(ahead) + 1;
}

/** `skip` is how many places come before the first row. */
async function rowsOf(database: Database, board: string, buckets: Buckets, skip: number, count: number) {
  let within = skip;
  const first = buckets.find(({ entries }) => {
    if (within < entries) return true;
    within -= entries;
    return false;
  });
  if (first === undefined) return [];
  // The skipping is done in the index alone, and only the rows that are left are looked up.
  const page = ORDER.reduce(
    (query, column) => query.orderBy(column),
    database
      .selectFrom("entries")
      .select(ORDER)
      .where("board", "=", board)
      .where("bucket", ">=", first.bucket)
      .limit(count)
      .offset(within),
  );
  return database
    .selectFrom(page.as("page"))
    .select(["page.player", "page.cost"])
    .select((row) => [
      row.selectFrom("players").select("name").whereRef("id", "=", "page.player").$asScalar().as("name"),
      row
        .selectFrom("entries")
        .select("game")
        .where("board", "=", board)
        .whereRef("entries.player", "=", "page.player")
        .where("public_at", "<=", Date.now())
        .$asScalar()
        .as("game"),
    ])
    .orderBy("page.cost")
    .orderBy("page.created_at")
    .orderBy("page.player")
    .execute();
}

/** `page` counts from 1. */
export async function readBoard(
  database: Database,
  board: string,
  page: number,
  viewer: string | null,
): Promise<BoardPage> {
  const buckets = await bucketsOf(database, board);
  async function read(skip: number, count: number): Promise<BoardRow[]> {
    const rows = await rowsOf(database, board, buckets, skip, count);
    return rows.map(({ player, cost, name, game }, index) => ({
      place: skip + index + 1,
      name,
      merit: 0 - cost,
      game,
      isYou: player === viewer,
    }));
  }
  const place = viewer === null ? 0 : await placeOf(database, board, viewer, buckets);
  const skip = Math.max(place - 1 - NEIGHBOURS, 0);
  return {
    total: countIn(buckets),
    rows: await read(ROWS_A_PAGE * (page - 1), ROWS_A_PAGE),
    around: place === 0 ? [] : await read(skip, place + NEIGHBOURS - skip),
  };
}
