import { KINDS } from "./lexicon/kinds.js";
import type { Clause } from "./parse/clause.js";
import type { Parse } from "./parse/parse.js";
import { lookUp, type Token } from "./parse/token.js";
import { isLight, statesOf, termsOf } from "./parse/traits.js";

/** Each probe costs a search, and long statements would have many. */
const MOST_PROBES = 12;
const MOST_KEYS = 24;

function clauseKeys(clause: Clause): { keys: string[]; probes: string[] } {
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
  // Both sets go into both lists, since either statement of a pair may arrive first.
  const shared = [
    `slot:${subject}|${clause.relation ?? clause.action}`,
    ...[...holds, ...ends, ...endsForUser].map(({ state }) => `state:${state}`),
    ...values.flatMap((token) => (lookUp(KINDS, token) ? [`kind:${lookUp(KINDS, token)}`] : [])),
    `about:${subject}`,
    ...[...topic, ...values, ...verb].map(term),
  ];
  const open = clause.cues.recent || clause.negated;
  return { keys: open ? [...shared, `news:${subject}`] : shared, probes: [`news:${subject}`, ...shared] };
}

/** Where a statement is filed, and where those that it could repeat or contradict are. */
export function keysOf(parsed: Parse): { keys: string[]; probes: string[] } {
  const all = parsed.map(clauseKeys);
  return {
    keys: [...new Set(all.flatMap(({ keys }) => keys))].slice(0, MOST_KEYS),
    probes: [...new Set(all.flatMap(({ probes }) => probes))].slice(0, MOST_PROBES),
  };
}
