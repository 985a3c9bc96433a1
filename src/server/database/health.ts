import { randomUUID } from "node:crypto";
import { sql } from "kysely";
import type { Database } from "./schema.ts";
import { codeOf } from "./transactions.ts";

const DAMAGED_FILE = /^SQLITE_(CORRUPT|NOTADB)/;
/** SQLite's and PostgreSQL's codes for storage that is full, read-only, failing or damaged. */
const STORAGE_FAULT = /^(SQLITE_(FULL|READONLY|IOERR|CORRUPT|NOTADB)|53100|25006|58030|58P01|XX00[12])/;
/** A ping's small write may fit where a real one did not, so any query's fault fails the pings for this long. */
const FAULT_LASTS_MS = 5000;

/** Reads the whole file, so it is done only at the start and after a sign of damage. */
async function checkFile(database: Database): Promise<void> {
  const { rows } = await sql<{ quick_check: string }>`pragma quick_check(1)`.execute(database);
  const verdict = rows[0]?.quick_check;
  if (verdict !== "ok")
    throw Object.assign(new Error(`the database is damaged: ${verdict}`), { code: "SQLITE_CORRUPT" });
}

export function watchHealth(database: Database, isEmbedded: boolean) {
  let fault: { readonly error: unknown; readonly until: number } | undefined;
  let needsCheck = isEmbedded;

  /** Call with the error of any query. It throws it on. */
  function noteFault(error: unknown): never {
    if (STORAGE_FAULT.test(codeOf(error))) fault = { error, until: performance.now() + FAULT_LASTS_MS };
    if (DAMAGED_FILE.test(codeOf(error))) needsCheck = true;
    throw error;
  }

  async function probe(): Promise<void> {
    // SQLite's cache would hide what has happened to the file.
    if (isEmbedded) await sql`pragma shrink_memory`.execute(database);
    if (needsCheck) await checkFile(database);
    needsCheck = false;
    await database.transaction().execute(async (transaction) => {
      await transaction.selectFrom("players").selectAll().limit(1).execute();
      // Each ping has a row of its own, so no process waits for another's.
      const id = randomUUID();
      await transaction.insertInto("pings").values({ id }).execute();
      await transaction.deleteFrom("pings").where("id", "=", id).execute();
    });
  }

  return {
    noteFault,
    /** Rejects unless a write can be committed. */
    async ping(): Promise<void> {
      if (fault && performance.now() < fault.until) throw fault.error;
      await probe().catch(noteFault);
    },
  };
}
