import { LRUCache } from "lru-cache";
import { FUNCTION_WORDS } from "../../claims/relation/function-words.js";
import { nounMeaning } from "../../claims/relation/meaning.js";
import { nameKey } from "../../claims/relation/names.js";
import { readMeaning } from "../../claims/relation/relation.js";
import type { Kind } from "../../claims/relation/tables/entry.js";
import { type Concept, thesaurus, wordKey, wordsOf } from "../../claims/relation/thesaurus.js";
import type { Claim } from "../../memory/memory.js";
import type { MemoryRecord } from "../../memory/records.js";
import { kindOfForm, kindOfName } from "./kinds.js";
import { sensesOf } from "./senses.js";

/** How a memory links its subject to its value: all of it but those two. Many memories share one. */
export interface Wording {
  /** Its content words, in order. */
  phrase: string;
  keys: ReadonlySet<string>;
  /** One if the grammar read it, and otherwise all that its words can stand for. */
  concepts: readonly Concept[];
  kind: Kind | undefined;
  /** It is a plain link between names. */
  plain: boolean;
}

/** A memory as an edge of the graph. */
export interface Link {
  record: MemoryRecord;
  claim: Claim;
  subjectKey: string;
  valueKey: string;
  wording: Wording;
  /** What the value is, if anything tells. */
  kind: Kind | undefined;
}

const MAX_WORDING_LENGTH = 300;
const wordings = new LRUCache<string, Wording>({ max: 2000 });
const links = new WeakMap<MemoryRecord, Link>();

export function contentWords(text: string): string[] {
  return wordsOf(text).filter((word) => !FUNCTION_WORDS.has(word) && word !== "user");
}

function without(text: string, part: string): string {
  const start = text.toLowerCase().lastIndexOf(part.toLowerCase());
  return start < 0 ? text : `${text.slice(0, start)}_${text.slice(start + part.length)}`;
}

function readWording(frame: string, { text, givenClaim }: MemoryRecord, claim: Claim): Wording {
  const meaning = givenClaim ? nounMeaning(claim.attribute) : readMeaning(text);
  const words = [...new Set(contentWords(meaning && !givenClaim ? frame : `${frame} ${claim.attribute}`))];
  const keys = new Set(words.map(wordKey));
  const guessed = meaning?.concept ? [meaning.concept] : guessConcepts(`${frame} . ${claim.attribute}`);
  const kinds = new Set(guessed.map((concept) => concept.kind));
  const kind = meaning?.kind ?? (kinds.size === 1 ? guessed[0]?.kind : undefined);
  return {
    phrase: words.join(" "),
    keys,
    concepts: guessed,
    kind: kind === "thing" ? undefined : kind,
    plain: meaning !== undefined,
  };
}

function guessConcepts(frame: string): Concept[] {
  const words = wordsOf(frame);
  const senses = sensesOf(words.map(wordKey)).filter((_, index) => !FUNCTION_WORDS.has(words[index] ?? ""));
  const all = senses.flatMap((ofWord) => [...ofWord]);
  const best = Math.max(...all.map(([, sense]) => sense.weight));
  const ids = new Set(all.filter(([, sense]) => sense.weight === best).map(([id]) => id));
  return [...ids].flatMap((id) => thesaurus().concepts.get(id) ?? []);
}

function valueKind(wording: Wording, claim: Claim, valueKey: string): Kind | undefined {
  const { kind } = wording;
  if (kind === "place") {
    const named = kindOfName(valueKey);
    if (named) return named;
  }
  if (wording.plain && kind) return kind;
  return (
    (wording.plain && wording.concepts.length > 0 ? undefined : kindOfForm(claim.value)) ?? kind ?? kindOfName(valueKey)
  );
}

export function linkOf(record: MemoryRecord): Link | undefined {
  const { claim } = record;
  if (!claim || claim.value === "") return undefined;
  let link = links.get(record);
  if (!link) {
    const frame = without(
      without(record.text.slice(0, MAX_WORDING_LENGTH), claim.value),
      claim.subject.replace(/^user's /, ""),
    );
    const id = `${frame}\n${claim.attribute}\n${record.givenClaim !== null}`;
    const wording = wordings.get(id) ?? readWording(frame, record, claim);
    wordings.set(id, wording);
    const valueKey = nameKey(claim.value);
    link = {
      record,
      claim,
      subjectKey: nameKey(claim.subject),
      valueKey,
      wording,
      kind: valueKind(wording, claim, valueKey),
    };
    links.set(record, link);
  }
  return link;
}
