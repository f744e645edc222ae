import type { Reading } from "../../claims/reading.js";
import { guessLink } from "../../claims/relation/relation.js";
import type { Kind } from "../../claims/relation/tables/entry.js";
import { thesaurus, wordKey } from "../../claims/relation/thesaurus.js";
import type { Claim } from "../../memory/memory.js";
import type { MemoryRecord } from "../../memory/records.js";
import { nameKey } from "../../text/names.js";
import { classesOf, kindOfForm, kindOfName } from "./kinds.js";
import { contentWords, looseWording, plainWording, type Wording } from "./wording.js";

/** An edge of the graph. A memory gives one for its claim, and one for each detail that it adds. */
export interface Link {
  record: MemoryRecord;
  claim: Claim;
  subjectKey: string;
  valueKey: string;
  wording: Wording;
  /** What the value is, if anything tells. */
  kind: Kind | undefined;
  /** Nouns that the value is an instance of, such as "framework" for Vue. */
  classes: readonly string[];
  /** The `wordKey`s of everything else that the memory says or is labelled with. */
  beside: ReadonlySet<string>;
  /** What a question must mention to be asking for this detail: "Rome", of "went to Rome in May". */
  detailOf: readonly string[];
}

const MAX_TEXT_LENGTH = 400;
const NOTHING: ReadonlySet<string> = new Set();
const DETAIL =
  /(?:^| )(to|in|at|on|for|with|from|since|until|by|as|named|called) (.+?)(?= (?:to|in|at|on|for|with|from|since|until|by|as|named|called|and|but|because|which|who) |[,;]? *$|[,;] \D)/g;
/** "A cat named Miso" gives the cat, and not its owner's name. */
const NAMING = /\b(an? [a-z ]+) (?:named|called) $/;
const APPOSITION = /^(?:My|Our|(?:The u|U)ser['’]s) ([a-z -]+?),? $/;

const links = new WeakMap<MemoryRecord, Link[]>();

function keysOf(text: string): string[] {
  return contentWords(text).map(wordKey);
}

/** Where a part of the text is, whatever case the reader gave it. */
function locate(text: string, part: string): { start: number; end: number } | undefined {
  const exact = text.lastIndexOf(part);
  const start = exact < 0 ? text.toLowerCase().indexOf(part.toLowerCase()) : exact;
  return start < 0 ? undefined : { start, end: start + part.length };
}

function without(text: string, part: string | null): string {
  const place = part ? locate(text, part) : undefined;
  return place ? `${text.slice(0, place.start)}_${text.slice(place.end)}` : text;
}

function frameOf(text: string, { subject, value }: Pick<Claim, "subject" | "value">): string {
  // The longer first, since one name can hold the other.
  return subject.length > value.length
    ? without(without(text, subject), value)
    : without(without(text, value), subject);
}

function linkWith(record: MemoryRecord, claim: Claim, wording: Wording, more: Partial<Link> = {}): Link {
  const valueKey = nameKey(claim.value);
  const trusted = wording.plain && wording.concepts.length > 0;
  const formed = trusted ? undefined : kindOfForm(claim.value);
  const named = wording.kind === undefined || wording.kind === "place" ? kindOfName(valueKey) : undefined;
  const classes = wording.plain ? [] : classesOf(claim.value, wording.keys.size === 0);
  const kind = formed ?? named ?? wording.kind;
  return {
    record,
    claim,
    subjectKey: nameKey(claim.subject),
    valueKey,
    wording,
    kind,
    classes,
    beside: NOTHING,
    detailOf: [],
    ...more,
  };
}

function everydayLinks(record: MemoryRecord, claim: Claim): Link[] {
  const text = record.text.slice(0, MAX_TEXT_LENGTH).replace(/[.!]+$/, "");
  const { start, end } = locate(text, claim.value) ?? { start: 0, end: text.length };
  const rate =
    /^ (?:per|an?) (?:second|minute|hour|day|night|week|month|year|user|seat)\b/.exec(text.slice(end))?.[0] ?? "";
  const subject = claim.subject.replace(/^user's /, "");
  const named = locate(text, subject);
  const kin = named && APPOSITION.exec(text.slice(0, named.start))?.[1];
  const lead = without(without(without(text.slice(0, start), claim.context), subject), kin ?? null).replace(
    NAMING,
    "$1",
  );
  const labels = [text, record.category, record.context, ...record.tags].join(" ");
  const beside = new Set(keysOf(labels));
  const main = { ...claim, value: claim.value + rate };
  const found = [linkWith(record, main, looseWording(lead, claim.attribute), { beside })];
  for (const [, joint = "", value = ""] of text.slice(end + rate.length).matchAll(DETAIL)) {
    const wording = looseWording(`${lead} ${claim.value}`, `${claim.value} ${joint}`);
    found.push(
      linkWith(record, { ...claim, attribute: joint, value }, wording, { beside, detailOf: keysOf(claim.value) }),
    );
  }
  if (kin) {
    const introduction: Claim = {
      ...claim,
      subject: "user",
      attribute: kin,
      value: subject,
      polarity: "positive",
      modality: "stated",
    };
    found.push(linkWith(record, introduction, looseWording("", kin)));
  }
  return found;
}

function readLinks(record: MemoryRecord, claim: Claim): Link[] {
  if (record.givenClaim)
    return [linkWith(record, claim, looseWording("", claim.attribute), { beside: new Set(keysOf(record.text)) })];
  const sense = (record.derived.reading as Partial<Reading> | null)?.relation?.sense;
  if (sense) {
    const meaning = { concept: thesaurus().concepts.get(sense.conceptId ?? ""), kind: sense.kind };
    return [linkWith(record, claim, plainWording(frameOf(record.text, claim), meaning))];
  }
  const guess = claim.subject === "user" ? undefined : guessLink(record.text);
  if (!guess) return everydayLinks(record, claim);
  const { subject, value, meaning } = guess;
  const link = linkWith(record, { ...claim, subject, value }, plainWording(frameOf(record.text, guess), meaning));
  return [link, ...everydayLinks(record, claim)];
}

export function linksOf(record: MemoryRecord): Link[] {
  if (!record.claim || record.claim.value === "") return [];
  let found = links.get(record);
  if (!found) {
    found = readLinks(record, record.claim);
    links.set(record, found);
  }
  return found;
}

/** A link's subject or value as the memory writes it. */
export function inOwnWords({ record, claim }: Link, side: "subject" | "value"): string {
  const words = claim[side].replace(/^user's /, "");
  const place = record.givenClaim ? undefined : locate(record.text, words);
  return place ? record.text.slice(place.start, place.end) : claim[side];
}
