import type { Claim } from "../memory/memory.js";
import { isEnglishWord } from "../text/tagger.js";
import { isRelativeDate } from "../text/token.js";
import { tokensOf } from "../text/tokens.js";
import { claimOf } from "./claim.js";
import { type Clause, clausesOf, mainClause } from "./clauses/clauses.js";
import { keysOf, relationKeysOf, slotKey } from "./keys.js";
import type { Reading, ReadingHints, Statement } from "./reading.js";
import { type Relation, readRelation } from "./relation/relation.js";
import { thesaurus } from "./relation/thesaurus.js";
import { shapeOf } from "./shape.js";
import { splitCompound } from "./split.js";
import { UNDATED, validityOf } from "./validity.js";

const PLAIN = { polarity: "positive", modality: "stated", context: null } as const;

/** A reading, and the clauses behind it if the text is no plain link. */
interface Parsed {
  reading: Reading;
  clauses: Clause[];
}

/** An everyday remark may have passed for a link between names. */
function mayBeRemark({ subject, value, attributeKey }: Relation, text: string): boolean {
  const opener = [subject, value].find((name) => text.startsWith(name) && !name.includes(" "));
  const opensWithWord = opener !== undefined && isEnglishWord(opener.toLowerCase());
  return opensWithWord || !thesaurus().concepts.has(attributeKey) || !/^\p{Lu}/u.test(subject);
}

function readLink(relation: Relation, text: string, at: string): Reading {
  const { subject, attribute, value, past } = relation;
  const claim: Claim = { subject, attribute, value, ...PLAIN, modality: past ? "past" : "stated" };
  const { keys, probes } = relationKeysOf(relation);
  const general = keysOf(mayBeRemark(relation, text) ? clausesOf(tokensOf(text, at)) : []);
  return { claim, keys: [...keys, ...general.keys], probes: [...probes, ...general.probes], ...UNDATED, relation };
}

function shifted(time: string, minutes: number): string {
  return minutes === 0 ? time : new Date(Date.parse(time) + minutes * 60_000).toISOString();
}

/** Dates are read on the speaker's own clock, and turned back into UTC. */
function parse(text: string, { at: utc, utcOffset = 0 }: ReadingHints): Parsed {
  const at = shifted(utc, utcOffset);
  const relation = readRelation(text);
  if (relation) return { reading: readLink(relation, text, at), clauses: [] };
  const tokens = tokensOf(text, at);
  const clauses = clausesOf(tokens);
  const clause = mainClause(clauses);
  if (!clause) return { reading: { claim: null, keys: [], probes: [], ...UNDATED }, clauses };
  const { validFrom, validTo } = validityOf(clause, at);
  const claim = claimOf(text, clause);
  const reading = {
    claim,
    ...keysOf(clauses),
    validFrom: validFrom && shifted(validFrom, -utcOffset),
    validTo: validTo && shifted(validTo, -utcOffset),
    ...(clauses.length === 1 && { shape: shapeOf(clause, claim) }),
    ...(tokens.some(isRelativeDate) && { saidAt: at }),
  };
  return { reading, clauses };
}

/** What the caller gave goes before what was read. */
function withHints(reading: Reading, { context, claim: given }: ReadingHints): Reading {
  const claim = given ? { ...PLAIN, ...given } : reading.claim;
  const slot = claim ? [slotKey(claim)] : [];
  return {
    ...reading,
    claim: claim && { ...claim, context: context ?? claim.context },
    keys: [...new Set([...slot, ...reading.keys])],
    probes: [...new Set([...slot, ...reading.probes])],
    ...((given || context !== null) && { given: { claim: given !== null, context } }),
  };
}

/** Reads a text as one statement, without splitting it. */
export function readStatement(text: string, hints: ReadingHints): Reading {
  return withHints(parse(text, hints).reading, hints);
}

/** Reads a text into self-contained statements of one claim each, the main one first. */
export function readStatements(text: string, hints: ReadingHints): Statement[] {
  const { reading, clauses } = parse(text, hints);
  const parts = hints.claim ? [text] : splitCompound(text, clauses);
  return parts.length === 1
    ? [{ text, reading: withHints(reading, hints) }]
    : parts.map((part) => ({ text: part, reading: readStatement(part, hints) }));
}
