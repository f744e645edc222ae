// Filling 1,000 users through the write path would take many minutes. A few users are written that way, with the real
// models, and their records, conflicts, log and vectors are then committed again under new ids.
import { type Embedder, MemoryHub } from "@mnemos/core";
import type { ConflictRecord, LogEntry, MemoryRecord, MemoryStore, ScopeChanges } from "@mnemos/core/store";
import { type SyntheticFact, syntheticFacts } from "../lib/synthetic.ts";

export const WORKSPACE = "default";
/** Users take turns, so that one user's rows are scattered over the table as they would be in use. */
const MEMORIES_PER_TURN = 5;
const USERS_PER_COMMIT = 25;

export interface Original {
  userId: string;
  facts: SyntheticFact[];
  records: MemoryRecord[];
  /** At full precision, in the order of `records`. */
  vectors: Float32Array[];
  conflicts: ConflictRecord[];
  log: LogEntry[];
}

export function userName(number: number): string {
  return `user-${number}`;
}

/** User `number` holds a copy of these facts. Any past `count` are new to it, and about a fifth of them are updates. */
export function factsOf(number: number, originals: number, count: number): SyntheticFact[] {
  return syntheticFacts(count, { seed: 1 + (number % originals) });
}

export async function writeOriginals(store: MemoryStore, embedder: Embedder, count: number, size: number) {
  const hub = new MemoryHub({ store, embedder, consolidation: { auto: false } });
  const originals: Original[] = [];
  for (let number = 0; number < count; number++) {
    const scope = { workspaceId: WORKSPACE, userId: userName(number) };
    const facts = factsOf(number, count, size);
    await hub.agent("bench").rememberMany(
      scope.userId,
      facts.map(({ text }) => ({ text })),
    );
    const all = { limit: 10 * size };
    const records = await store.listMemories({ scopes: [scope], filter: {}, page: all });
    originals.push({
      ...{ userId: scope.userId, facts, records },
      vectors: await embedder.embed(records.map(({ text }) => text)),
      conflicts: await store.listConflicts({ workspaceId: WORKSPACE, userIds: [scope.userId] }),
      log: await store.readLog(scope, { afterRevision: 0, ...all }),
    });
  }
  return { hub, originals };
}

/** The same ids but for their last digits, so that they still sort as they did. */
function renamed<Value>(value: Value, from: string, to: string, copy: number): Value {
  const suffix = copy.toString(16).padStart(5, "0");
  const json = JSON.stringify(value).replaceAll(`"${from}"`, `"${to}"`);
  return JSON.parse(json.replace(/(?<=_[0-9a-f]{27})[0-9a-f]{5}"/g, `${suffix}"`));
}

/** The commit that gives a user one of `turns` equal parts of an original. */
function partOf(original: Original, number: number, turn: number, turns: number): ScopeChanges {
  const part = <Item>(items: Item[]) =>
    items.slice(Math.floor((turn * items.length) / turns), Math.floor(((turn + 1) * items.length) / turns));
  const copy = <Item>(items: Item[]) => renamed(part(items), original.userId, userName(number), number);
  const vectors = part(original.vectors);
  return {
    scope: { workspaceId: WORKSPACE, userId: userName(number) },
    expectedRevision: Math.floor((turn * original.log.length) / turns),
    revision: Math.floor(((turn + 1) * original.log.length) / turns),
    memories: copy(original.records).map((record, i) => ({ record, vector: vectors[i] })),
    ...{ conflicts: copy(original.conflicts), log: copy(original.log), deletedMemoryIds: [], marks: [] },
  };
}

export async function copyToUsers(store: MemoryStore, embedderId: string, originals: Original[], users: number) {
  const turns = Math.ceil((originals[0]?.records.length ?? 0) / MEMORIES_PER_TURN);
  for (let turn = 0; turn < turns; turn++) {
    const firsts = Array.from({ length: Math.ceil(users / USERS_PER_COMMIT) }, (_, i) => i * USERS_PER_COMMIT).values();
    const lane = async () => {
      for (const first of firsts) {
        const numbers = Array.from({ length: Math.min(USERS_PER_COMMIT, users - first) }, (_, i) => first + i);
        const scopes = numbers.map((n) => partOf(originals[n % originals.length] as Original, n, turn, turns));
        await store.commit({ embedderId, scopes });
      }
    };
    await Promise.all([lane(), lane(), lane()]);
  }
}

/** Gives one user this many copies of originals, to show how search grows with a scope. */
export async function fillOneUser(store: MemoryStore, embedderId: string, originals: Original[], copies: number) {
  const scope = { workspaceId: WORKSPACE, userId: "large" };
  for (let copy = 0; copy < copies; copy++) {
    const { userId, records, vectors } = originals[copy % originals.length] as Original;
    const memories = renamed(records, userId, scope.userId, copy).map((record, i) => ({ record, vector: vectors[i] }));
    const nothing = { conflicts: [], log: [], deletedMemoryIds: [], marks: [] };
    await store.commit({
      embedderId,
      scopes: [{ scope, expectedRevision: copy, revision: copy + 1, memories, ...nothing }],
    });
  }
  return scope;
}
