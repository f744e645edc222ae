import { entityKeysOf } from "../claims/entity-keys.js";
import { readLinks } from "../claims/links.js";
import { readStatement, readStatements } from "../claims/read.js";
import { PARSER_VERSION, type Reading, type ReadingHints } from "../claims/reading.js";
import type { Side } from "../conflicts/verdict.js";
import { digest } from "../memory/ids.js";
import { dayKey, sessionKey } from "../memory/keys.js";
import type { Json } from "../memory/memory.js";
import type { MemoryRecord } from "../memory/records.js";
import { isEpisodic } from "../memory/tiers.js";
import { termsOf } from "../text/terms.js";

type DerivedFields = Pick<MemoryRecord, "claim" | "derived">;

/** Finds the same words again, in any language and whatever the parser made of them. */
export function textKey(text: string): string {
  return `text:${digest(text.normalize("NFKC").toLowerCase().replace(/\s+/g, " ").trim())}`;
}

/** Chat turns and compounds have no reading: the facts drawn from them carry the claims. */
export function deriveFields(
  { text, at, kind, sessionId }: Pick<MemoryRecord, "text" | "at" | "kind" | "sessionId">,
  reading: Reading | null,
): DerivedFields {
  const claim = reading?.claim ?? null;
  const links = reading ? readLinks(text, reading, at) : undefined;
  const stored = links ? { ...reading, links } : reading;
  const occasion = [dayKey(at), ...(kind === "turn" && sessionId !== null ? [sessionKey(sessionId)] : [])];
  const keys = [textKey(text), ...occasion, ...(reading?.keys ?? []), ...(claim ? entityKeysOf(claim, links) : [])];
  return {
    claim,
    derived: { version: PARSER_VERSION, reading: stored as Json, keys: [...new Set(keys)], terms: termsOf(text) },
  };
}

/** Reads a text without splitting it. A note is filed under each of its claims, so that a check finds it by any. */
export function readWhole({ text, tier }: Pick<MemoryRecord, "text" | "tier">, hints: ReadingHints): Reading {
  if (!isEpisodic(tier) || hints.claim) return readStatement(text, hints);
  const parts = readStatements(text, hints).map(({ reading }) => reading);
  const [only] = parts;
  if (only && parts.length === 1) return only;
  const all = (field: "keys" | "probes"): string[] => [...new Set(parts.flatMap((part) => part[field]))];
  return { ...readStatement(text, hints), keys: all("keys"), probes: all("probes") };
}

/** What the current parser makes of a stored memory. */
export function deriveAgain(record: Omit<MemoryRecord, keyof DerivedFields>): DerivedFields {
  return deriveFields(record, record.kind === "statement" ? readWhole(record, hintsOf(record)) : null);
}

export function hintsOf(record: Omit<MemoryRecord, keyof DerivedFields>): ReadingHints {
  const { at } = record.assertions.find((said) => said.text === record.text) ?? record;
  return { at, context: record.context, claim: record.givenClaim };
}

/** A statement as the conflict engine sees it. During an upgrade another version may have stored the reading. */
export function sideOf(record: MemoryRecord): Side {
  const { text, at, category, tags, cardinality, derived } = record;
  const isCurrent = derived.version === PARSER_VERSION && derived.reading !== null;
  const reading = isCurrent ? (derived.reading as unknown as Reading) : readWhole(record, hintsOf(record));
  return { text, reading, at, category, tags, cardinality };
}

/** A note stays whole in the store, and can hold several claims. */
export function claimsOf(record: MemoryRecord): Side[] {
  const whole = sideOf(record);
  if (!isEpisodic(record.tier) || record.givenClaim) return [whole];
  return readStatements(record.text, hintsOf(record)).map((statement) => ({ ...whole, ...statement }));
}

/** The tagger, the date parser and the word tables load on first use, which these two sentences bring about. */
export function loadParser(at: string): void {
  for (const text of ["Ada moved to Oslo last week.", "The capital of Norway is Oslo."]) {
    readStatements(text, { at, context: null, claim: null });
  }
}
