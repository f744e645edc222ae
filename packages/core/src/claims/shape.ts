import type { Claim } from "../memory/memory.js";
import { isOneOf, looksNamed, type Token } from "../text/token.js";
import type { Clause } from "./clauses/clauses.js";
import { carriesMeaning } from "./clauses/phrases.js";
import { KINDS } from "./kinds.js";

/** What is kept of a statement of one clause, so that the plain cases can be settled without parsing it again. */
export interface Shape {
  action: string;
  /** The keys of the words of its subject, of all that it says of that, and of what it says is over. */
  topic: string;
  value: string;
  former: string;
  /** Where its subject ends in the text. */
  topicEnd: number;
  /** The listed kind of thing that its value begins with. */
  kind?: string;
  /** Its attribute is one of those that hold one value, such as "live in". */
  isSingle?: true;
  /** Its value has a name in it. */
  isNamed?: true;
  /** Nothing that it says lies outside its claim. */
  saysOnlyClaim?: true;
  isSwitch?: true;
  isEnding?: true;
}

const spelling = (words: readonly Token[]): string => words.map(({ key }) => key).join(" ");

export function shapeOf({ action, subject, phrases, former, tokens, ...clause }: Clause, claim: Claim): Shape {
  const values = phrases.flatMap(({ words }) => words);
  const claimed = `${claim.subject} ${claim.attribute} ${claim.value}`.toLowerCase();
  const kind = KINDS.get(values[0]?.lower ?? "");
  const isSwitch = clause.isChange || tokens.some((token) => isOneOf(token, "instead", "from now on", "going forward"));
  return {
    action,
    topic: spelling(subject.filter(carriesMeaning)),
    value: spelling(values),
    former: spelling(former),
    topicEnd: subject.at(-1)?.end ?? 0,
    ...(kind && { kind }),
    ...(clause.singleAttribute && { isSingle: true }),
    ...(phrases[0]?.words.some(looksNamed) && { isNamed: true }),
    ...(values.every(({ lower }) => claimed.includes(lower)) && { saysOnlyClaim: true }),
    ...(isSwitch && { isSwitch }),
    ...(clause.isEnding && { isEnding: true }),
  };
}
