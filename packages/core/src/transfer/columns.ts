import type { Values } from "./findings.js";

/** What a column or key can be called, compared without case, spaces or punctuation. The first name present wins. */
const NAMES = {
  text: ["text", "memory", "fact", "statement", "content", "facts", "memories"],
  userId: ["userid", "user"],
  agentId: ["agentid", "agent"],
  sessionId: ["sessionid", "session", "runid"],
  // A Mem0 memory's text is as of its last update.
  at: ["at", "date", "updatedat", "createdat", "timestamp", "datetime", "saidat", "created", "when"],
  expiresAt: ["expiresat", "expires", "expiry", "expirationdate"],
  tier: ["tier"],
  category: ["category"],
  tags: ["tags", "tag", "categories"],
  context: ["context"],
  confidence: ["confidence"],
  cardinality: ["cardinality"],
  claim: ["claim"],
  metadata: ["metadata"],
} as const;

export type Field = keyof typeof NAMES;

const FIELDS = new Map<string, Field>(
  Object.entries(NAMES).flatMap(([field, names]) => names.map((name) => [name, field as Field] as const)),
);

export function simplify(name: string): string {
  return name
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");
}

export function fieldNamed(name: string): Field | undefined {
  return FIELDS.get(simplify(name));
}

const isFilled = (value: unknown): boolean =>
  typeof value === "string" ? value.trim() !== "" : Array.isArray(value) ? value.length > 0 : value != null;

const indexes = new WeakMap<Values, Map<string, unknown>>();

/** The filled value under the first of these simplified names that has one. */
export function lookUp(values: Values, names: readonly string[]): unknown {
  let index = indexes.get(values);
  if (!index) {
    const filled = Object.entries(values).filter(([, value]) => isFilled(value));
    index = new Map(filled.map(([name, value]) => [simplify(name), value]));
    indexes.set(values, index);
  }
  return names.map((name) => index.get(name)).find((value) => value !== undefined);
}

/** A row's filled values by field, and those that belong to none. */
export function sortValues(values: Values): { fields: Partial<Record<Field, unknown>>; others: Values } {
  const filled = Object.entries(values).filter(([, value]) => isFilled(value));
  const simple = filled.map(([name]) => simplify(name));
  const fields: Partial<Record<Field, unknown>> = {};
  const taken = new Set<number>();
  for (const [field, names] of Object.entries(NAMES)) {
    const index = names.map((name) => simple.indexOf(name)).find((found) => found >= 0);
    if (index === undefined) continue;
    fields[field as Field] = filled[index]?.[1];
    taken.add(index);
  }
  return { fields, others: Object.fromEntries(filled.filter((_, index) => !taken.has(index))) };
}
