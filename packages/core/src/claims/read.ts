import type { Claim, GivenClaim } from "../memory/memory.js";
import { claimOf } from "./claim.js";
import { keysOf, relationKeysOf } from "./keys.js";
import { isEnglishWord } from "./nlp.js";
import { parse } from "./parse/parse.js";
import { mainClause } from "./parse/traits.js";
import type { Reading, ReadingHints, Statement } from "./reading.js";
import { nameKey } from "./relation/names.js";
import { type Relation, readRelation } from "./relation/relation.js";
import { thesaurus } from "./relation/thesaurus.js";
import { splitCompound } from "./split.js";
import { validityOf } from "./validity.js";

const PLAIN = { polarity: "positive", modality: "stated", context: null } as const;
const UNDATED = { validFrom: null, validTo: null };

/** The slot of a claim, however its subject and attribute are spelled. */
export function slotKey({ subject, attribute }: GivenClaim): string {
  return `claim:${nameKey(subject).replace(/^(?:i|me)$/, "user")}|${nameKey(attribute)}`;
}

function readLink(relation: Relation, text: string, at: string): Reading {
  const { subject, attribute, value, past } = relation;
  const claim: Claim = { subject, attribute, value, ...PLAIN, modality: past ? "past" : "stated" };
  const { keys, probes } = relationKeysOf(relation);
  // An everyday remark may have passed for a link between names, so a doubtful one is filed both ways.
  const opener = [subject, value].find((name) => text.startsWith(name) && !name.includes(" "));
  const isDoubtful =
    (opener && isEnglishWord(opener.toLowerCase())) ||
    !thesaurus().concepts.has(relation.attributeKey) ||
    !/^\p{Lu}/u.test(subject);
  const general = isDoubtful ? keysOf(parse(text, at)) : { keys: [], probes: [] };
  return { claim, keys: [...keys, ...general.keys], probes: [...probes, ...general.probes], ...UNDATED, relation };
}

function shifted(time: string, minutes: number): string {
  return minutes === 0 ? time : new Date(Date.parse(time) + minutes * 60_000).toISOString();
}

/** Dates are read on the speaker's own clock, and turned back into UTC. */
function readText(text: string, { at: utc, utcOffset = 0 }: ReadingHints): Reading {
  const at = shifted(utc, utcOffset);
  const relation = readRelation(text);
  if (relation) return readLink(relation, text, at);
  const parsed = parse(text, at);
  const clause = mainClause(parsed);
  if (!clause) return { claim: null, keys: [], probes: [], ...UNDATED };
  const { validFrom, validTo } = validityOf(clause, at);
  const hasRelativeDate = parsed.some(({ tokens }) =>
    tokens.some(({ measure }) => measure?.loose && measure.fields.year),
  );
  return {
    claim: claimOf(text, clause),
    ...keysOf(parsed),
    validFrom: validFrom && shifted(validFrom, -utcOffset),
    validTo: validTo && shifted(validTo, -utcOffset),
    ...(hasRelativeDate && { saidAt: at }),
  };
}

/** Reads a text as one statement, without splitting it. */
export function readStatement(text: string, hints: ReadingHints): Reading {
  const { context, claim: given } = hints;
  const reading = readText(text, hints);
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

/** Reads a text into self-contained statements of one claim each, the main one first. */
export function readStatements(text: string, hints: ReadingHints): Statement[] {
  const reading = readStatement(text, hints);
  const parts = reading.relation || hints.claim ? [text] : splitCompound(text, parse(text, hints.at));
  return parts.length === 1
    ? [{ text, reading }]
    : parts.map((part) => ({ text: part, reading: readStatement(part, hints) }));
}
