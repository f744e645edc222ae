import type Driver from "better-sqlite3";
import { formatTooNew } from "./errors.js";
import { MIGRATIONS } from "./schema.js";

export type Value = string | number | Uint8Array | null;

/** An open database with its statements prepared once. Everything here is synchronous. */
export class Connection {
  readonly #database: Driver.Database;
  readonly #statements = new Map<string, Driver.Statement<Value[]>>();

  constructor(database: Driver.Database) {
    this.#database = database;
  }

  /** A given SQL text must always be read through the same one of `get`/`all`, `value`/`values` and `tuples`. */
  get<Row>(sql: string, ...values: Value[]): Row | undefined {
    return this.#prepare(sql).get(...values) as Row | undefined;
  }

  all<Row>(sql: string, ...values: Value[]): Row[] {
    return this.#prepare(sql).all(...values) as Row[];
  }

  value<Column>(sql: string, ...values: Value[]): Column | undefined {
    return this.#prepare(sql, "pluck").get(...values) as Column | undefined;
  }

  values<Column>(sql: string, ...values: Value[]): Column[] {
    return this.#prepare(sql, "pluck").all(...values) as Column[];
  }

  tuples<Row extends unknown[]>(sql: string, ...values: Value[]): Row[] {
    return this.#prepare(sql, "raw").all(...values) as Row[];
  }

  run(sql: string, ...values: Value[]): Driver.RunResult {
    return this.#prepare(sql).run(...values);
  }

  /** Several reads of one snapshot. */
  snapshot<Result>(read: () => Result): Result {
    return this.#transaction("BEGIN", read);
  }

  /** Takes the write lock first: a transaction that upgrades from reading fails whenever another has written. */
  write<Result>(change: () => Result): Result {
    return this.#transaction("BEGIN IMMEDIATE", () => {
      const format = this.value<number>("PRAGMA user_version") ?? 0;
      if (format > MIGRATIONS.length) throw formatTooNew(this.#database.name, format, MIGRATIONS.length);
      return change();
    });
  }

  close(): void {
    this.#database.close();
  }

  #transaction<Result>(begin: string, body: () => Result): Result {
    this.run(begin);
    try {
      const result = body();
      this.run("COMMIT");
      return result;
    } catch (error) {
      // After some failures, such as a full disk, SQLite has already rolled back.
      if (this.#database.inTransaction) this.run("ROLLBACK");
      throw error;
    }
  }

  #prepare(sql: string, shape?: "pluck" | "raw"): Driver.Statement<Value[]> {
    let statement = this.#statements.get(sql);
    if (!statement) {
      statement = this.#database.prepare<Value[]>(sql);
      if (shape) statement[shape]();
      this.#statements.set(sql, statement);
    }
    return statement;
  }
}

/** A bare parameter here would make SQLite compile the statement again on every run. */
export const LIMIT = "LIMIT ? + 0";

/** The right side of `IN`, for one parameter that holds a JSON array. */
export const LIST = "(SELECT value FROM json_each(?))";
