import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { sql } from "kysely";
import { startPostgres } from "../harness/programs.ts";
import { median, percentile, sum } from "../harness/statistics.ts";
import { createRandom, drawBelow } from "../src/engine/random.ts";
import { ROWS_A_PAGE } from "../src/online/boards.ts";
import { connectDatabase, type DatabaseOptions } from "../src/server/database/connect.ts";
import { bucketOf } from "../src/server/database/entries.ts";
import { readBoard } from "../src/server/database/pages.ts";
import type { Database } from "../src/server/database/schema.ts";
import type { Figure } from "./figure.ts";

// A page of a board with the player's own place, among a million entries, on each database.

const ENTRIES = 1_000_000;
/** Each statement fills this many rows, and the entries have this many different merits. */
const BATCH = 50_000;
const MERITS = 5000;
const PAGES = 200;
const BOARD = "sprint.0";

/** Sprint times round two minutes. They crowd into far fewer buckets than scores do, which is the harder case. */
function costs(): number[] {
  const random = createRandom(1);
  return Array.from({ length: MERITS }, () => 3000 + sum([0, 1, 2].map(() => drawBelow(random, 3000))));
}

/** Rows are made inside the database, since a million inserts one by one would take most of an hour. */
async function fill(database: Database): Promise<void> {
  await sql`create table costs (n integer primary key, cost integer, bucket integer)`.execute(database);
  await sql`insert into costs values ${sql.raw(
    costs()
      .map((cost, n) => `(${n}, ${cost}, ${bucketOf(cost)})`)
      .join(),
  )}`.execute(database);
  for (let first = 0; first < ENTRIES; first += BATCH) {
    const numbers = sql.raw(
      `with recursive numbers(n) as (select ${ENTRIES + first} union all select n + 1 from numbers where n < ${ENTRIES + first + BATCH - 1})`,
    );
    await sql`${numbers} insert into players (id, token_hash, name, rating, deviation, volatility, rated_matches, is_listed, created_at) select 'p' || n, 't' || n, 'Player ' || n, 1500, 350, 0.06, 0, 1, 0 from numbers`.execute(
      database,
    );
    await sql`${numbers} insert into entries select ${BOARD}, 'p' || numbers.n, bucket, cost, numbers.n, 'g' || numbers.n, 0 from numbers join costs on costs.n = numbers.n % ${sql.lit(MERITS)}`.execute(
      database,
    );
  }
  await sql`insert into bucket_counts select 'b' || bucket, board, bucket, count(*), null from entries group by board, bucket`.execute(
    database,
  );
}

async function measureOn(name: string, options: DatabaseOptions): Promise<Figure[]> {
  const database = await connectDatabase(options);
  try {
    await fill(database);
    // PostgreSQL does this by itself in the background, within minutes.
    if (options.database) await sql`vacuum analyze`.execute(database);
    const random = createRandom(2);
    const times: number[] = [];
    while (times.length < PAGES) {
      const start = performance.now();
      const { total, rows, around } = await readBoard(
        database,
        BOARD,
        1 + drawBelow(random, ENTRIES / ROWS_A_PAGE),
        `p${ENTRIES + drawBelow(random, ENTRIES)}`,
      );
      times.push(performance.now() - start);
      if (total !== ENTRIES || rows.length !== ROWS_A_PAGE || !around.some(({ isYou }) => isYou))
        throw new Error("a page was wrong");
    }
    return [
      {
        key: `${name}Median`,
        label: `${name}: any page with your own place, median`,
        value: median(times),
        unit: "ms",
      },
      {
        key: `${name}Slow`,
        label: `${name}: the same, 99th percentile`,
        value: percentile(times, 0.99),
        unit: "ms",
        max: 50,
      },
    ];
  } finally {
    await database.destroy();
  }
}

export async function* measure(): AsyncIterable<Figure> {
  const data = mkdtempSync(join(tmpdir(), "columnas-bench-"));
  yield* await measureOn("embedded", { data }).finally(() => rmSync(data, { recursive: true }));
  const postgres = await startPostgres();
  yield* await measureOn("postgres", { database: postgres.url, data }).finally(postgres.stop);
}
