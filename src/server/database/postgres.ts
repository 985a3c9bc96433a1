import { type Dialect, PostgresDialect } from "kysely";
import pg from "pg";

const CONNECT_TIMEOUT_MS = 5000;
/** The client's own limit, for a server that has stopped answering. */
const QUERY_TIMEOUT_MS = 20_000;

// PostgreSQL keeps these limits itself, so they hold when a process has vanished. They are set by statements, since
// poolers refuse them as options of a connection.
const IDLE_LIMIT = "set idle_in_transaction_session_timeout = '5s'";
const QUERY_LIMITS = "set lock_timeout = '2s'; set statement_timeout = '10s'";

/** A migration may take as long as it needs, and so may the wait for another process's. */
export function postgresDialect(url: string, isForMigration: boolean): Dialect {
  if (!/^postgres(ql)?:\/\//.test(url)) throw new Error("its address must start with postgres://");
  const pool = new pg.Pool({
    connectionString: url,
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    query_timeout: isForMigration ? 0 : QUERY_TIMEOUT_MS,
    onConnect: (client) => client.query(isForMigration ? IDLE_LIMIT : `${IDLE_LIMIT}; ${QUERY_LIMITS}`),
  });
  // A connection that breaks is replaced, and the query that needed it reports the fault.
  pool.on("error", () => undefined).on("connect", (client) => client.on("error", () => undefined));
  return new PostgresDialect({ pool });
}
