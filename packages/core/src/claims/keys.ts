import { KINDS } from "./lexicon/kinds.js";
import type { Clause } from "./parse/clause.js";
import type { Parse } from "./parse/parse.js";
import { keyOf } from "./parse/tag.js";
import { lookUp, type Token } from "./parse/token.js";
import { isLight, statesOf, termsOf } from "./parse/traits.js";
import type { Reading } from "./reading.js";
import type { Relation } from "./relation/relation.js";

type Keys = Pick<Reading, "keys" | "probes">;

/** Each probe costs a search, and long statements would have many. */
const MOST_PROBES = 12;
const MOST_KEYS = 24;

/** Many memories share a word or a subject, so fewer are drawn from such a key than from a slot. */
export const isBroadKey = (key: string): boolean => /^(?:term|about|news|kind|state):/.test(key);

function clauseKeys(clause: Clause): Keys {
  const content = (tokens: readonly Token[]) => tokens.filter((token) => !token.measure && !isLight(token, clause));
  const term = ({ key }: Token) => `term:${key}`;
  const topic = content(clause.topic);
  const subject = topic
    .map(({ key }) => key)
    .sort()
    .join(" ");
  const values = content([...clause.former, ...termsOf(clause.values)]);
  const verb = content(clause.verb ? [clause.verb.main] : []);
  const { holds, ends, endsForUser } = statesOf(clause);
  // These are both keys and probes, since either statement of a pair may arrive first.
  const shared = [
    `slot:${subject}|${clause.relation ?? clause.action}`,
    ...[...holds, ...ends, ...endsForUser].map(({ state }) => `state:${state}`),
    ...values.flatMap((token) => (lookUp(KINDS, token) ? [`kind:${lookUp(KINDS, token)}`] : [])),
    ...[...topic, ...values, ...verb].map(term),
  ];
  // News may end any state of its subject; a state need only look for news.
  const isNews = clause.cues.recent || clause.negated || clause.verb?.tense !== "present";
  const [about, news] = [`about:${subject}`, `news:${subject}`];
  return {
    keys: [about, ...(isNews ? [news] : []), ...shared],
    probes: [isNews || subject !== "" ? about : news, ...shared],
  };
}

/** The same for a link between two named things, whose words need no parsing. */
export function relationKeysOf({ subjectKey, attribute, attributeKey, valueKey }: Relation): Keys {
  const slot = `relation:${subjectKey}|${attributeKey}`;
  const [subject = [], value = [], link = []] = [subjectKey, valueKey, attribute.toLowerCase()].map((name) =>
    name.split(" ").map(keyOf).sort(),
  );
  // Reference facts come in thousands and share their common words, so they probe for little but their slot.
  return {
    keys: [slot, `about:${subject.join(" ")}`, ...[...subject, ...value, ...link].map((key) => `term:${key}`)],
    probes: [slot, ...[subject, value].map((name) => `news:${name.join(" ")}`)],
  };
}

/** Where a statement is filed, and where those that it could repeat or contradict are. */
export function keysOf(parsed: Parse): Keys {
  const all = parsed.map(clauseKeys);
  return {
    keys: [...new Set(all.flatMap(({ keys }) => keys))].slice(0, MOST_KEYS),
    probes: [...new Set(all.flatMap(({ probes }) => probes))].slice(0, MOST_PROBES),
  };
}
