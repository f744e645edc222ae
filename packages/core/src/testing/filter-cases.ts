import assert from "node:assert/strict";
import { type Json, ROLES, STATUSES } from "../memory/memory.js";
import type { MemoryRecord } from "../memory/records.js";
import { TIERS } from "../memory/tiers.js";
import { type MemoryFilter, matchesFilter } from "../store/filter.js";
import type { MemoryStore } from "../store/port.js";
import {
  ALL,
  ANA,
  assertion,
  type Cases,
  chance,
  day,
  ids,
  matchIds,
  memory,
  SHARED,
  vectorAt,
  write,
} from "./fixtures.js";

const KINDS = ["statement", "turn", "compound"] as const;
const DAYS = [day(1), day(2), day(3), day(4)];
const LABELS = ["a", "A", "ab", "a%", 'a","b'];
/** Values that containment, coercion or comparing JSON as text would confuse. */
const VALUES: Json[] = [1, "1", true, null, [], {}, [1], [1, 2], [2, 1], { a: 1 }, { a: 1, b: 2 }, { b: 2, a: 1 }];
const METADATA_KEYS = ["key", "$.a.b"];

const CONDITIONS: MemoryFilter[] = [
  ...STATUSES.map((status) => ({ statuses: [status] })),
  ...TIERS.map((tier) => ({ tiers: [tier, "graph" as const] })),
  ...KINDS.map((kind) => ({ kinds: [kind] })),
  ...ROLES.map((role) => ({ roles: [role] })),
  ...[{ statuses: [] }, { tiers: [] }, { kinds: [] }, { roles: [] }, { tags: [] }, { metadata: {} }],
  ...LABELS.flatMap((label) => [{ category: label }, { agentId: label }, { sessionId: label }]),
  ...LABELS.flatMap((label) => [{ tags: [label] }, { tags: [label, "a"] }]),
  ...METADATA_KEYS.flatMap((key) => VALUES.map((value) => ({ metadata: { [key]: value } }))),
  { metadata: { missing: null } },
  ...[true, false].flatMap((flag) => [{ outdated: flag }, { mistaken: flag }]),
  ...DAYS.flatMap((time) => [{ unexpiredAt: time }, { expiredAt: time }, { heldAt: time }, { relevantAfter: time }]),
  ...[0, 1, 2].map((revision) => ({ changedAfterRevision: revision })),
];

function pick<Value>(values: readonly Value[], ...seed: unknown[]): Value {
  return values[Math.floor(chance(...seed) * values.length)] as Value;
}

function variedFields(id: string): Partial<MemoryRecord> {
  const one = <Value>(field: string, values: readonly Value[]) => pick(values, id, field);
  const said = (n: number) =>
    assertion({ agentId: one(`agent${n}`, LABELS), sessionId: one(`session${n}`, [null, ...LABELS]) });
  const kind = one("kind", KINDS);
  return {
    ...{ status: one("status", STATUSES), tier: one("tier", TIERS), kind },
    role: kind === "turn" ? one("role", ROLES) : null,
    ...{ outdated: one("outdated", [true, false]), mistaken: one("mistaken", [true, false]) },
    ...{ at: one("at", DAYS), validFrom: one("validFrom", DAYS) },
    ...{ validTo: one("validTo", [null, ...DAYS]), expiresAt: one("expiresAt", [null, ...DAYS]) },
    category: one("category", [null, ...LABELS]),
    tags: LABELS.filter((tag) => chance(id, tag) < 0.5),
    metadata: Object.fromEntries(METADATA_KEYS.map((key) => [key, one(key, VALUES)])),
    assertions: [said(1), said(2)],
  };
}

async function fill(store: MemoryStore): Promise<MemoryRecord[]> {
  const records: MemoryRecord[] = [];
  for (const [batch, scope] of [ANA, SHARED, ANA].entries()) {
    const memories = Array.from({ length: 20 }, (_, i) => `${batch}-${i + 10}`).map((id) =>
      memory(scope, id, { ...variedFields(id), keys: ["key"], terms: ["term"], cosine: chance(id) }),
    );
    await write(store, scope, { memories });
    records.push(...memories.map(({ record }) => record));
  }
  return records;
}

async function assertFollowsDefinition(store: MemoryStore, filters: MemoryFilter[]): Promise<void> {
  const records = await fill(store);
  for (const filter of filters) {
    const expected = ids(records.filter((record) => matchesFilter(record, filter)));
    // With no room to spare, a store that cuts before it filters comes up short.
    const limit = Math.max(1, expected.length);
    const query = { scopes: [ANA, SHARED], filter, limit };
    const found = {
      listed: ids(await store.listMemories({ ...query, page: { limit } })),
      nearest: matchIds(await store.nearest({ ...query, vector: vectorAt(1) })).sort(),
      byKey: matchIds(await store.findByKeys({ ...query, keys: ["key"], limitPerKey: limit })).sort(),
      byTerm: matchIds(await store.matchTerms({ ...query, terms: ["term"] })).sort(),
    };
    assert.deepEqual(
      { filter, ...found },
      { filter, listed: expected, nearest: expected, byKey: expected, byTerm: expected },
    );
    assert.equal((await store.listMemories({ ...query, page: ALL })).length, expected.length, JSON.stringify(filter));
  }
}

export const filterCases: Cases = {
  async "applies each condition as matchesFilter does, before the limit"({ open }) {
    await assertFollowsDefinition(await open(), CONDITIONS);
  },

  async "applies conditions together"({ open }) {
    const pairs = Array.from({ length: 60 }, (_, i) => ({ ...pick(CONDITIONS, i, 1), ...pick(CONDITIONS, i, 2) }));
    await assertFollowsDefinition(await open(), [...pairs, { metadata: { key: 1, "$.a.b": true } }]);
  },
};
