// Cuts a text's tokens into sentences, and those into clauses.
import { isPause, openerLength } from "../../text/openers.js";
import { isOneOf, isTagged, type Token } from "../../text/token.js";
import { phraseGroups } from "../../text/word-lists.js";
import { findCertainVerb, findVerb, isAdverb, isSubjectPronoun } from "./verb-group.js";
import { SINGLE_VALUED } from "./verbs.js";

export interface Segment {
  tokens: Token[];
  /** How it hangs on the clause before it: as a new sentence, by "and", by a mere comma, or as its reason. */
  link: "opens" | "joins" | "follows" | "explains";
  /** Its whole sentence, whose "if" or question mark bears on every clause. */
  sentence: Token[];
}

const CONJUNCTIONS = phraseGroups({
  joins: "and, but, plus, yet, whereas",
  explains: "because, so, since, although, though, which, then",
});

const isBoundary = (token: Token): boolean => isPause(token) || CONJUNCTIONS.has(token.lower);
export const withoutOpeners = (tokens: readonly Token[]): Token[] => tokens.slice(openerLength(tokens));
/** A sentence that opens so has its main clause after the next comma. */
export const opensAside = (token: Token | undefined): boolean =>
  isTagged(token, "ADP") || isOneOf(token, "if", "unless", "when", "whenever", "while");

function startsClause(following: readonly Token[], boundary: Token): boolean {
  const words = withoutOpeners(following).filter((token) => !isAdverb(token));
  const [first, second] = words;
  if (!second) return false;
  if (isSubjectPronoun(first)) return true;
  // After a label's colon stands its value.
  if (boundary.lower === ":") return false;
  const hasObject = findVerb(words) === 0 && isTagged(second, "DET", "ADP", "PROPN");
  return hasObject || SINGLE_VALUED.has(`${first?.lower} ${second.lower}`) || findCertainVerb(words) >= 0;
}

/** Whether what has been read so far can stand without what follows. */
function standsAlone(soFar: readonly Token[], following: readonly Token[], boundary: Token): boolean {
  const words = withoutOpeners(soFar);
  if (isPause(boundary) && opensAside(words[0]) && !words.some(isPause)) return false;
  return (isPause(boundary) && findCertainVerb(following) !== 0) || findVerb(words) >= 0;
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
    const endsInitial = tokens[at - 1]?.isName && tokens[at - 1]?.text.length === 1 && tokens[at + 1]?.isName;
    if (isOneOf(token, ".", "!", "?", ";", "\n") && !endsInitial) sentences.push([]);
  }
  return sentences.flatMap(segmentsOf).filter(({ tokens: own }) => withoutOpeners(own).length > 0);
}
