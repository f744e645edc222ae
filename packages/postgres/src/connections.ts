import { MnemosError } from "@mnemos/core";
import pg from "pg";
import { lostRace, type Stage, translate } from "./errors.js";
import type { Settings } from "./options.js";
import type { Sql } from "./sql.js";

/** Runs a statement. Every value comes back as PostgreSQL's text, whatever type parsers the application has set. */
export type Run = <Row = never>(statement: Sql) => Promise<Row[]>;

const AS_TEXT = { getTypeParser: () => (text: string) => text } as pg.CustomTypesConfig;
const MAX_ATTEMPTS = 8;
/** The longest that a timer can wait. `pg` would read 0 as "use the pool's limit". */
const NO_TIMEOUT = 2 ** 31 - 1;

/** The idle limit frees the locks of a client that has vanished. All of it ends with the transaction. */
const BEGIN = "begin isolation level read committed; set local idle_in_transaction_session_timeout = '60s'";

/** The pool, used so that nothing outlives a transaction: no prepared statements, session locks or settings. */
export class Connections {
  readonly #pool: pg.Pool;
  readonly #ownsPool: boolean;
  readonly #timeoutMs: number;
  readonly #running = new Set<Promise<unknown>>();
  #closed: Promise<void> | undefined;

  // Without a listener, a broken connection would end the process. The pool drops an idle one by itself, and the
  // failure of one in use reaches the caller through its query.
  readonly #surviveBreak = (): void => undefined;

  constructor({ pool, connectionString, timeoutMs }: Settings) {
    this.#ownsPool = pool === undefined;
    this.#timeoutMs = timeoutMs;
    this.#pool =
      pool ??
      new pg.Pool({
        connectionString,
        connectionTimeoutMillis: timeoutMs,
        fallback_application_name: "mnemos",
        keepAlive: true,
        keepAliveInitialDelayMillis: 10_000,
        allowExitOnIdle: true,
      });
    this.#pool.on("error", this.#surviveBreak);
  }

  read<Row>(statement: Sql): Promise<Row[]> {
    return this.#withClient((client) => send<Row>(client, statement, "working", this.#timeoutMs));
  }

  /** One statement that commits by itself, in one round trip. */
  write<Row = never>(statement: Sql): Promise<Row[]> {
    return this.#withClient((client) => send<Row>(client, statement, "committing", this.#timeoutMs));
  }

  /** `unhurried` lifts the time limit, for work that grows with the whole store. */
  transaction<Result>(work: (run: Run) => Promise<Result>, { unhurried = false } = {}): Promise<Result> {
    const timeoutMs = unhurried ? NO_TIMEOUT : this.#timeoutMs;
    return this.#withClient(async (client) => {
      await send(client, BEGIN, "working", this.#timeoutMs);
      const result = await work((statement) => send(client, statement, "working", timeoutMs));
      await send(client, "commit", "committing", timeoutMs);
      return result;
    }, true);
  }

  /** Lets the calls under way finish first. */
  close(): Promise<void> {
    this.#closed ??= Promise.allSettled(this.#running).then(async () => {
      if (this.#ownsPool) await this.#pool.end();
      else this.#pool.off("error", this.#surviveBreak);
    });
    return this.#closed;
  }

  async #withClient<Result>(work: (client: pg.PoolClient) => Promise<Result>, inTransaction = false): Promise<Result> {
    for (let attempt = 1; ; attempt++) {
      if (this.#closed) throw new MnemosError({ code: "CLOSED", message: "The store was closed during this call." });
      const running = this.#attempt(work, inTransaction);
      this.#running.add(running);
      try {
        return await running;
      } catch (error) {
        if (attempt === MAX_ATTEMPTS || !lostRace(error)) throw error;
      } finally {
        this.#running.delete(running);
      }
    }
  }

  async #attempt<Result>(work: (client: pg.PoolClient) => Promise<Result>, inTransaction: boolean): Promise<Result> {
    const client = await this.#connect();
    client.on("error", this.#surviveBreak);
    let reusable = true;
    try {
      return await work(client);
    } catch (error) {
      // Closing the connection rolls back whatever was open, even when the server no longer answers.
      reusable = !inTransaction && error instanceof MnemosError && error.code === "STALE_REVISION";
      throw error;
    } finally {
      client.release(!reusable);
      client.off("error", this.#surviveBreak);
    }
  }

  async #connect(): Promise<pg.PoolClient> {
    try {
      return await this.#pool.connect();
    } catch (error) {
      throw translate(error, "connecting");
    }
  }
}

async function send<Row>(client: pg.PoolClient, statement: Sql | string, stage: Stage, limit: number): Promise<Row[]> {
  const query = typeof statement === "string" ? { text: statement } : statement.compile();
  const config = { ...query, types: AS_TEXT, query_timeout: limit };
  try {
    return (await client.query(config)).rows;
  } catch (error) {
    throw translate(error, stage);
  }
}
