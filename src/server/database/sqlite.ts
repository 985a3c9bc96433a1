import { existsSync, mkdirSync, renameSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import type { Dialect, SqliteDatabase, SqliteStatement } from "kysely";
import { SqliteAdapter, SqliteDialect, SqliteQueryCompiler } from "kysely";
import Libsql from "libsql";

const BUSY_TIMEOUT_MS = 5000;

/** Kysely takes SQLite's schema changes to be outside transactions, which would let a crash leave half of one. */
class TransactionalAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

/** Leaves out `for update`, which SQLite lacks. Its transactions lock the whole file. */
class CompilerWithoutRowLocks extends SqliteQueryCompiler {
  protected override visitSelectModifier(...[node]: Parameters<SqliteQueryCompiler["visitSelectModifier"]>) {
    if (node.modifier === "Distinct") super.visitSelectModifier(node);
  }
}

/**
 * In libsql, a prepared statement that fails with SQLITE_BUSY stays active, and later writes then succeed without
 * being committed. So every write runs between a `begin immediate` and a `commit` that go through `exec`, which leaves
 * nothing active. With the lock in hand no statement is busy, and a commit that fails throws.
 */
function withExplicitCommits(file: Libsql.Database): SqliteDatabase {
  function committed<Result>(write: () => Result): Result {
    file.exec("begin immediate");
    try {
      const result = write();
      file.exec("commit");
      return result;
    } finally {
      if (file.inTransaction) file.exec("rollback");
    }
  }

  const executed = (sql: string): SqliteStatement => ({
    reader: true,
    all() {
      file.exec(sql);
      return [];
    },
    run: () => ({ changes: 0, lastInsertRowid: 0 }),
    iterate: () => [].values(),
  });

  return {
    close: () => file.close(),
    get inTransaction() {
      return file.inTransaction;
    },
    prepare(sql) {
      if (sql === "begin") return executed("begin immediate");
      if (sql === "commit" || sql === "rollback") return executed(sql);
      const statement: SqliteStatement = file.prepare(sql);
      if (file.inTransaction || /^(select|pragma) /.test(sql)) return statement;
      return {
        reader: statement.reader,
        all: (values) => committed(() => statement.all(values)),
        run: (values) => committed(() => statement.run(values)),
        iterate: (values) => committed(() => statement.all(values)).values(),
      };
    },
  };
}

const fileIn = (folder: string) => join(folder, "columnas.db");

function openFile(folder: string): Libsql.Database {
  const file = new Libsql(fileIn(folder));
  // Another process may hold the file as this one opens it.
  file.exec(`pragma busy_timeout = ${BUSY_TIMEOUT_MS}`);
  return file;
}

/** SQLite would take a missing or an empty file for a new database, and so hide a wrong folder or a failed copy. */
function openExistingFile(folder: string): Libsql.Database {
  const path = fileIn(folder);
  if (!existsSync(path)) throw new Error(`there is no database in ${folder}`);
  // To open a file with no bytes would delete its write-ahead log.
  const file = statSync(path).size > 1 ? openFile(folder) : null;
  if (file?.prepare("select 1 from sqlite_schema").all().length) return file;
  file?.close();
  throw new Error(`${path} is empty or cut short; restore a backup, or delete it to start again`);
}

export function sqliteDialect(folder: string, mayCreate: boolean): Dialect {
  const isNew = mayCreate && !existsSync(fileIn(folder));
  if (isNew) mkdirSync(folder, { recursive: true, mode: 0o700 });
  const file = isNew ? openFile(folder) : openExistingFile(folder);
  for (const pragma of [
    "journal_mode = wal",
    "synchronous = full",
    "foreign_keys = on",
    "secure_delete = on",
  ])
    file.exec(`pragma ${pragma}`);
  return Object.assign(new SqliteDialect({ database: withExplicitCommits(file) }), {
    createAdapter: () => new TransactionalAdapter(),
    createQueryCompiler: () => new CompilerWithoutRowLocks(),
  });
}

/** Copies the database as it is, whichever release wrote it. The copy gets its name only once it is whole. */
export function backUp(folder: string, copy: string): void {
  if (existsSync(copy)) throw new Error(`${copy} exists already`);
  const file = openExistingFile(folder);
  const partial = `${copy}.${process.pid}.partial`;
  try {
    file.prepare("vacuum into ?").run([partial]);
    renameSync(partial, copy);
  } catch (error) {
    throw new Error(`${copy} was not saved: ${error instanceof Error ? error.message : error}`);
  } finally {
    file.close();
    for (const leftover of [partial, `${partial}-journal`]) if (existsSync(leftover)) rmSync(leftover);
  }
}
