import type Driver from "better-sqlite3";
import { formatTooNew } from "./errors.js";
import { MIGRATIONS } from "./schema.js";

export type Value = string | number | Uint8Array | null;

/** An open database with its statements prepared once. Everything here is synchronous. */
export class Connection {
  readonly #database: Driver.Database;
  readonly #statements = new Map<string, Driver.Statement<Value[]>>();
  readonly #transaction: Driver.Transaction<(body: () => unknown) => unknown>;

  constructor(database: Driver.Database) {
    this.#database = database;
    this.#transaction = database.transaction((body) => body());
  }

  /** A given SQL text must always be read through the same pair: `get` and `all`, or `value` and `values`. */
  get<Row>(sql: string, ...values: Value[]): Row | undefined {
    return this.#prepare(sql).get(...values) as Row | undefined;
  }

  all<Row>(sql: string, ...values: Value[]): Row[] {
    return this.#prepare(sql).all(...values) as Row[];
  }

  value<Column>(sql: string, ...values: Value[]): Column | undefined {
    return this.#prepare(sql, "one column").get(...values) as Column | undefined;
  }

  values<Column>(sql: string, ...values: Value[]): Column[] {
    return this.#prepare(sql, "one column").all(...values) as Column[];
  }

  run(sql: string, ...values: Value[]): Driver.RunResult {
    return this.#prepare(sql).run(...values);
  }

  /** Several reads of one snapshot. */
  snapshot<Result>(read: () => Result): Result {
    return this.#transaction.deferred(read) as Result;
  }

  /** Takes the write lock first: a transaction that upgrades from reading fails whenever another has written. */
  write<Result>(change: () => Result): Result {
    return this.#transaction.immediate(() => {
      const format = this.value<number>("PRAGMA user_version") ?? 0;
      if (format > MIGRATIONS.length) throw formatTooNew(this.#database.name, format, MIGRATIONS.length);
      return change();
    }) as Result;
  }

  close(): void {
    this.#database.close();
  }

  #prepare(sql: string, shape?: "one column"): Driver.Statement<Value[]> {
    let statement = this.#statements.get(sql);
    if (!statement) {
      statement = this.#database.prepare<Value[]>(sql);
      if (shape) statement.pluck();
      this.#statements.set(sql, statement);
    }
    return statement;
  }
}

/** A bare parameter here would make SQLite compile the statement again on every run. */
export const LIMIT = "LIMIT ? + 0";

/** The right side of `IN`, for one parameter that holds a JSON array. */
export const LIST = "(SELECT value FROM json_each(?))";

/** Joins the conditions that have a value, each of which has one parameter. A list is bound as `LIST` wants it. */
export function allOf(conditions: Record<string, Value | readonly Value[] | undefined>): [string, Value[]] {
  const given = Object.entries(conditions).filter(([, value]) => value !== undefined);
  const values = given.map(([, value]) => (Array.isArray(value) ? JSON.stringify(value) : (value as Value)));
  return [given.map(([test]) => test).join(" AND "), values];
}
