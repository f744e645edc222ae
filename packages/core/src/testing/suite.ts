import type { MemoryStore } from "../store/port.js";
import { commitCases } from "./commit-cases.js";
import { embedderCases } from "./embedder-cases.js";
import { filterCases } from "./filter-cases.js";
import { type Cases, EMBEDDER } from "./fixtures.js";
import { isolationCases } from "./isolation-cases.js";
import { recordCases } from "./record-cases.js";
import { searchCases } from "./search-cases.js";

/** @experimental */
export interface TestDatabase {
  /** A new, unopened store on this database. Several are used at once, as several processes would. */
  connect(): MemoryStore;
  /** Called once every store has been closed. */
  destroy?(): void | Promise<void>;
}

/** @experimental */
export interface ConformanceOptions {
  name: string;
  /** From any test runner, such as `node:test`, Vitest or Jest. */
  describe(name: string, body: () => void): unknown;
  it(name: string, body: () => Promise<void>): unknown;
  /** Makes an empty database. It is called for each test. */
  create(): TestDatabase | Promise<TestDatabase>;
}

const GROUPS: Record<string, Cases> = {
  commits: commitCases,
  records: recordCases,
  filters: filterCases,
  search: searchCases,
  "isolation and erasure": isolationCases,
  embedders: embedderCases,
};

/**
 * Declares a test for each guarantee of `MemoryStore`.
 * @experimental
 */
export function describeMemoryStore({ name, describe, it, create }: ConformanceOptions): void {
  for (const [group, cases] of Object.entries(GROUPS)) {
    describe(`${name}: ${group}`, () => {
      for (const [behaviour, test] of Object.entries(cases)) it(behaviour, async () => run(await create(), test));
    });
  }
}

async function run(database: TestDatabase, test: Cases[string]): Promise<void> {
  const stores: MemoryStore[] = [];
  const connect = (): MemoryStore => {
    const store = database.connect();
    stores.push(store);
    return store;
  };
  const open = async (): Promise<MemoryStore> => {
    const store = connect();
    await store.open();
    await store.adoptEmbedder(EMBEDDER);
    return store;
  };
  try {
    await test({ connect, open });
  } finally {
    await Promise.all(stores.map((store) => store.close()));
    await database.destroy?.();
  }
}
