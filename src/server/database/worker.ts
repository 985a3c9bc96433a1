// The database has a thread of its own. SQLite's calls block, and a slow disk must not hold up a match.

import { exposeToParent } from "../threads.ts";
import type { DatabaseOptions } from "./connect.ts";
import { connectDatabase } from "./connect.ts";
import { sweepBoards } from "./entries.ts";
import { enterGame, findReplay, findTicket, issueTickets, setListing, spendTicket } from "./games.ts";
import { findResult, storeMatch } from "./matches.ts";
import { readBoard } from "./pages.ts";
import { addPlayer, deletePlayer, findPlayer, renamePlayer } from "./players.ts";
import type { Database } from "./schema.ts";

const QUERIES = {
  findPlayer,
  addPlayer,
  renamePlayer,
  deletePlayer,
  findResult,
  storeMatch,
  setListing,
  issueTickets,
  findTicket,
  spendTicket,
  enterGame,
  findReplay,
  readBoard,
  sweepBoards,
  ping: async (database: Database) => void (await database.selectFrom("write_lock").selectAll().execute()),
  close: (database: Database) => database.destroy(),
};

export type Queries = typeof QUERIES;

let opened: Database;

const api = {
  async open(options: DatabaseOptions): Promise<void> {
    opened = await connectDatabase(options);
  },
  run(name: keyof Queries, values: readonly unknown[]): Promise<unknown> {
    return Reflect.apply(QUERIES[name], undefined, [opened, ...values]);
  },
};

export type DatabaseApi = typeof api;

exposeToParent(api);
