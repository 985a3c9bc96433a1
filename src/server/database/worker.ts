// The database has a thread of its own. SQLite's calls block, and a slow disk must not hold up a match.

import { exposeToParent } from "../threads.ts";
import { connectDatabase, type DatabaseOptions } from "./connect.ts";
import {
  enterGame,
  findPlaces,
  findReplay,
  findTicket,
  issueTickets,
  setListing,
  spendTicket,
} from "./games.ts";
import { watchHealth } from "./health.ts";
import { findResult, storeMatch } from "./matches.ts";
import { readBoard } from "./pages.ts";
import { addPlayer, deletePlayer, findPlayer, renamePlayer } from "./players.ts";
import type { Database } from "./schema.ts";
import { sweepBoards } from "./sweep.ts";
import { codeOf } from "./transactions.ts";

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
  findPlaces,
  findReplay,
  readBoard,
  sweepBoards,
  close: (database: Database) => database.destroy(),
};

export type Queries = typeof QUERIES;

let opened: Database;
let health: ReturnType<typeof watchHealth>;

const api = {
  async open(options: DatabaseOptions): Promise<void> {
    opened = await connectDatabase(options);
    health = watchHealth(opened, !options.database);
    // Other faults can pass, but a file that was opened for reading only stays so.
    await health
      .ping()
      .catch((error) => codeOf(error).startsWith("SQLITE_READONLY") && Promise.reject(error));
  },
  run(name: keyof Queries, values: readonly unknown[]): Promise<unknown> {
    return Reflect.apply(QUERIES[name], undefined, [opened, ...values]).catch(health.noteFault);
  },
  ping: () => health.ping(),
};

export type DatabaseApi = typeof api;

exposeToParent(api);
