import { CONJUNCTIONS, DISCOURSE } from "../lexicon/grammar.js";
import { KNOWN_VERBS, SINGLE_VALUED } from "../lexicon/verbs.js";
import type { Token } from "./token.js";
import { findCertainVerb, findVerb, isAdverb, isPastForm, isSubjectPronoun } from "./verb-group.js";

/** How a clause hangs on the one before it. */
export type Link = "opens" | "joins" | "follows" | "explains";

export interface Segment {
  tokens: Token[];
  link: Link;
  /** Its whole sentence, whose "if" or question mark bears on every clause. */
  sentence: Token[];
}

const SENTENCE_END = /^[.!?;\n]$/;
const PAUSE = /^[,:—–-]$/;
const SUBORDINATOR = /^(?:if|unless|when|whenever|while|once|after|before|since|although|though|now that|as)$/;

/** How many tokens at the start are openers such as "ok so" or "Correction:". */
export function openerLength(tokens: readonly Token[]): number {
  let at = 0;
  for (; at < tokens.length; at += 1) {
    const token = tokens[at] as Token;
    const pause = tokens[at + 1]?.pos === "PUNCT" || tokens[at + 1] === undefined;
    const opener =
      DISCOURSE.has(token.lower) && (pause || !/^(?:update|note|reminder|wait|correction)$/.test(token.lower));
    if (token.pos !== "PUNCT" && !opener && !(token.lower === "no" && pause)) break;
  }
  return at;
}

const isBoundary = (token: Token) => PAUSE.test(token.lower) || (CONJUNCTIONS.has(token.lower) && !token.name);

function startsClause(piece: readonly Token[], boundary: Token): boolean {
  const rest = piece.slice(openerLength(piece));
  const lead = rest.findIndex((token) => !isAdverb(token));
  const first = rest[lead];
  if (!first) return false;
  if (boundary.lower === "as" && !isSubjectPronoun(first)) return false;
  if (isSubjectPronoun(first)) return rest.length > lead + 1;
  // These are prepositions too, and open a clause only with a subject and a verb of its own.
  if (/^(?:as|after|since)$/.test(boundary.lower))
    return findCertainVerb(rest) > 0 && rest[findCertainVerb(rest)]?.pos === "AUX";
  if (first.pos === "ADP") return rest.some(isSubjectPronoun) && boundary.pos !== "PUNCT";
  if (first.lower === "its" || SINGLE_VALUED.has(`${first.base} ${rest[lead + 1]?.lower}`)) return true;
  if (KNOWN_VERBS.has(first.base) && /s$/.test(first.lower) && (rest[lead + 1]?.pos === "DET" || rest[lead + 1]?.name))
    return true;
  const second = rest[lead + 1];
  if (first.name && second && KNOWN_VERBS.has(second.base) && rest[lead + 2]?.pos === "DET") return true;
  const verb = findCertainVerb(rest);
  // In "apples and dried fruit", the participle opens a noun phrase.
  return verb >= 0 && !(verb === 0 && boundary.lower === "and" && isPastForm(first) && rest[1]?.pos === "NOUN");
}

/** Whether what has been read so far can stand without what follows. */
function standsAlone(current: readonly Token[], piece: readonly Token[], boundary: Token): boolean {
  const body = current.slice(openerLength(current));
  const [first] = body;
  if (!first) return false;
  if ((first.pos === "ADP" && !/^(?:who|that|which)$/.test(first.lower)) || SUBORDINATOR.test(first.lower)) {
    const pause = body.findIndex((token) => token.lower === ",");
    return pause >= 0 ? findVerb(body.slice(pause + 1)) >= 0 : boundary.pos !== "PUNCT" && findCertainVerb(body) >= 0;
  }
  if (findVerb(body) >= 0) return true;
  return boundary.pos === "PUNCT" && boundary.lower !== ":" && findCertainVerb(piece) !== 0 && !body.every(isAdverb);
}

function clausesOf(sentence: Token[]): Segment[] {
  const segments: Segment[] = [{ tokens: [], link: "opens", sentence }];
  for (const [at, token] of sentence.entries()) {
    const current = segments.at(-1) as Segment;
    if (at > 0 && isBoundary(token)) {
      const stop = sentence.findIndex((later, i) => i > at && isBoundary(later) && later.pos !== "ADP");
      const piece = sentence.slice(at + 1, stop < 0 ? undefined : stop);
      const always = token.lower === "because" || token.lower === "which";
      if (piece.length > 0 && (always || startsClause(piece, token)) && standsAlone(current.tokens, piece, token)) {
        segments.push({ tokens: [], link: CONJUNCTIONS.get(token.lower) ?? "follows", sentence });
        continue;
      }
    }
    current.tokens.push(token);
  }
  return segments;
}

/** Cuts a text's tokens into sentences, and those into clauses. */
export function segment(tokens: readonly Token[]): Segment[] {
  const sentences: Token[][] = [[]];
  for (const [at, token] of tokens.entries()) {
    sentences.at(-1)?.push(token);
    const initial =
      token.lower === "." &&
      /^\p{Lu}$/u.test(tokens[at - 1]?.text ?? "") &&
      tokens[at - 1]?.lower !== "i" &&
      tokens[at + 1]?.name;
    if (SENTENCE_END.test(token.lower) && !initial && !SENTENCE_END.test(tokens[at + 1]?.lower ?? "."))
      sentences.push([]);
  }
  return sentences.flatMap(clausesOf);
}
