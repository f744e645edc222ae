import { KINDS } from "./lexicon/kinds.js";
import type { Clause } from "./parse/clause.js";
import type { Parse } from "./parse/parse.js";
import { keyOf } from "./parse/tag.js";
import { lookUp, type Token } from "./parse/token.js";
import { isLight, termsOf } from "./parse/traits.js";
import type { Reading } from "./reading.js";
import type { Relation } from "./relation/relation.js";

type Keys = Pick<Reading, "keys" | "probes">;

/** Each probe costs a search, and long statements would have many. */
const MOST_PROBES = 12;
const MOST_KEYS = 24;

/** Many memories share a word or a kind of thing, so fewer are drawn from such a key than from a slot. */
export const isBroadKey = (key: string): boolean => /^(?:term|kind):/.test(key);

function clauseKeys(clause: Clause): string[] {
  const content = (tokens: readonly Token[]) => tokens.filter((token) => !token.measure && !isLight(token, clause));
  const term = ({ key }: Token) => `term:${key}`;
  const topic = content(clause.topic);
  const subject = topic
    .map(({ key }) => key)
    .sort()
    .join(" ");
  const values = content([...clause.former, ...termsOf(clause.values)]);
  const verb = content(clause.verb ? [clause.verb.main] : []);
  return [
    `slot:${subject}|${clause.relation ?? clause.action}`,
    ...values.flatMap((token) => (lookUp(KINDS, token) ? [`kind:${lookUp(KINDS, token)}`] : [])),
    ...[...topic, ...values, ...verb].map(term),
  ];
}

/** The same for a link between two named things, whose words need no parsing. */
export function relationKeysOf({ subjectKey, attribute, attributeKey, valueKey }: Relation): Keys {
  const slot = `relation:${subjectKey}|${attributeKey}`;
  const words = [subjectKey, valueKey, attribute.toLowerCase()].flatMap((name) => name.split(" ").map(keyOf));
  // Reference facts come in thousands and share their common words, so they probe for nothing but their slot.
  return { keys: [slot, ...words.map((key) => `term:${key}`)], probes: [slot] };
}

/** Where a statement is filed, and where those that it could repeat or contradict are. */
export function keysOf(parsed: Parse): Keys {
  const keys = [...new Set(parsed.flatMap(clauseKeys))];
  return { keys: keys.slice(0, MOST_KEYS), probes: keys.slice(0, MOST_PROBES) };
}
