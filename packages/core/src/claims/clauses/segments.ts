// Cuts a text's tokens into sentences, and those into clauses.
import { isPause, openerLength } from "../../text/openers.js";
import { isOneOf, isTagged, type Token } from "../../text/token.js";
import { phraseGroups, wordSet } from "../../text/word-lists.js";
import { findCertainVerb, findVerb, isAdverb, isPast, isSubjectPronoun } from "./verb-group.js";
import { SINGLE_VALUED } from "./verbs.js";

/** How a clause hangs on the one before it: as a new sentence, by "and", by a mere comma, or as its reason. */
export type Attachment = "opens" | "joins" | "follows" | "explains";

export interface Segment {
  tokens: Token[];
  link: Attachment;
  /** Its whole sentence, whose "if" or question mark bears on every clause. */
  sentence: Token[];
}

const CONJUNCTIONS = phraseGroups({
  joins: "and, but, plus, yet, whereas",
  explains: "because, so, since, although, though, which, then",
});
/** A sentence that opens with one of these has its main clause after the next comma. */
const SUBORDINATORS = wordSet("if unless when whenever while once although though");

const endsSentence = (token: Token | undefined): boolean => isOneOf(token, ".", "!", "?", ";", "\n");
const isBoundary = (token: Token): boolean => isPause(token) || (CONJUNCTIONS.has(token.lower) && !token.isName);
export const withoutOpeners = (tokens: readonly Token[]): Token[] => tokens.slice(openerLength(tokens));
export const opensAside = (token: Token | undefined): boolean =>
  isTagged(token, "ADP") || SUBORDINATORS.has(token?.lower ?? "");

function startsClause(following: readonly Token[], boundary: Token): boolean {
  const words = withoutOpeners(following).filter((token, at) => at > 0 || !isAdverb(token));
  const [first, second] = words;
  if (!first || !second) return false;
  if (isOneOf(boundary, "because", "which") || isSubjectPronoun(first)) return true;
  // After a label's colon stands its value, unless the speaker starts afresh.
  if (isOneOf(boundary, ":")) return isOneOf(first, "my", "our", "user") && findCertainVerb(words) > 0;
  if (first.pos === "ADP") return !isPause(boundary) && words.some(isSubjectPronoun);
  const isNounPhrase = isPast(first) && second.pos === "NOUN";
  const hasObject = findVerb(words) === 0 && isTagged(second, "DET", "ADP", "PROPN");
  const isListed = SINGLE_VALUED.has(`${first.lower} ${second.lower}`);
  return hasObject || isListed || (findCertainVerb(words) >= 0 && !isNounPhrase);
}

/** Whether what has been read so far can stand without what follows. */
function standsAlone(soFar: readonly Token[], following: readonly Token[], boundary: Token): boolean {
  const words = withoutOpeners(soFar);
  if (opensAside(words[0]) && !isOneOf(boundary, ":")) {
    const comma = words.findIndex(isPause);
    return comma >= 0 ? findVerb(words.slice(comma + 1)) >= 0 : !isPause(boundary) && findCertainVerb(words) >= 0;
  }
  const isFragment = isPause(boundary) && findCertainVerb(following) !== 0 && !words.every(isAdverb);
  return isFragment || findVerb(words) >= 0;
}

function segmentsOf(sentence: Token[]): Segment[] {
  const segments: Segment[] = [{ tokens: [], link: "opens", sentence }];
  for (const [at, token] of sentence.entries()) {
    const current = segments.at(-1) as Segment;
    const next = isBoundary(token) ? sentence.findIndex((later, index) => index > at && isBoundary(later)) : at;
    const following = sentence.slice(at + 1, next === -1 ? undefined : next);
    if (startsClause(following, token) && standsAlone(current.tokens, following, token)) {
      segments.push({ tokens: [], link: CONJUNCTIONS.get(token.lower) ?? "follows", sentence });
    } else current.tokens.push(token);
  }
  return segments;
}

export function segment(tokens: readonly Token[]): Segment[] {
  const sentences: Token[][] = [[]];
  for (const [at, token] of tokens.entries()) {
    sentences.at(-1)?.push(token);
    const [before, after] = [tokens[at - 1], tokens[at + 1]];
    const endsInitial = isOneOf(token, ".") && before?.isName && before.text.length === 1 && after?.isName;
    if (endsSentence(token) && !endsInitial && !endsSentence(after)) sentences.push([]);
  }
  return sentences.flatMap(segmentsOf).filter(({ tokens: own }) => withoutOpeners(own).length > 0);
}
