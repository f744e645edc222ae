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

/** One fact as a file gives it. The line is worked out only for an error, since for JSON that costs a second parse. */
export interface Row {
  values: Record<string, unknown>;
  line: () => number;
}

const simplify = (name: string): string =>
  name
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");

export function namesText(name: string): boolean {
  return (NAMES.text as readonly string[]).includes(simplify(name));
}

export function namesAnyField(name: string): boolean {
  return Object.values(NAMES).some((names) => (names as readonly string[]).includes(simplify(name)));
}

/** A row's filled values by field, and those that belong to none. */
export function sortValues(values: Row["values"]): { fields: Partial<Record<Field, unknown>>; others: Row["values"] } {
  const filled = Object.entries(values).filter(([, value]) => value !== null && String(value).trim() !== "");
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
