// Where a statement is filed, and where those that it could repeat or contradict are.
import type { GivenClaim } from "../memory/memory.js";
import { nameKey } from "../text/names.js";
import { stemOf } from "../text/stems.js";
import { clip } from "../text/terms.js";
import type { Token } from "../text/token.js";
import { wordSet } from "../text/word-lists.js";
import type { Clause } from "./clauses/clauses.js";
import { carriesMeaning } from "./clauses/phrases.js";
import { KINDS } from "./kinds.js";
import type { Reading } from "./reading.js";
import type { Relation } from "./relation/relation.js";

export type Keys = Pick<Reading, "keys" | "probes">;

/** Each probe costs a search, and long statements would have many. */
const MOST_PROBES = 12;
const MOST_KEYS = 24;
/** Another wording of the same fact could well leave these out. */
const UNTELLING_VERBS = wordSet("be have do get go use take make keep put give come");

/** Many memories share a word or a kind of thing, so fewer are drawn from such a key than from a slot. */
export const isBroadKey = (key: string): boolean => key.startsWith("term:") || key.startsWith("kind:");

/** Two memories that share a slot or a kind of thing are about one matter. */
export const namesMatter = (key: string): boolean => /^(?:claim|relation|kind):/.test(key);

/** The slot of a claim, however its subject and attribute are spelled. */
export function slotKey({ subject, attribute }: GivenClaim): string {
  const who = nameKey(subject);
  return `claim:${who === "i" || who === "me" ? "user" : who}|${nameKey(attribute)}`;
}

function keysOfClause({ subject, former, phrases, verb, action, isChange, isEnding }: Clause): string[] {
  const values = [...former, ...phrases.flatMap(({ words }) => words)];
  const isTelling = verb && !UNTELLING_VERBS.has(action) && !isChange && !isEnding;
  const words: Token[] = [...subject.filter(carriesMeaning), ...values, ...(isTelling ? [verb.main] : [])];
  return [
    ...values.flatMap(({ lower }) => (KINDS.has(lower) ? `kind:${KINDS.get(lower)}` : [])),
    ...words.flatMap(({ measure, key }) => (measure ? [] : `term:${clip(key)}`)),
  ];
}

export function keysOf(clauses: readonly Clause[]): Keys {
  const keys = [...new Set(clauses.flatMap(keysOfClause))];
  return { keys: keys.slice(0, MOST_KEYS), probes: keys.slice(0, MOST_PROBES) };
}

/** The same for a link between two named things, whose words need no parsing. */
export function relationKeysOf({ subjectKey, attribute, attributeKey, valueKey }: Relation): Keys {
  const slot = `relation:${subjectKey}|${attributeKey}`;
  const words = [subjectKey, valueKey, attribute.toLowerCase()].flatMap((name) => name.split(" "));
  // Reference facts come in thousands and share their common words, so they probe for nothing but their slot.
  return { keys: [slot, ...words.map((word) => `term:${stemOf(word)}`)], probes: [slot] };
}
