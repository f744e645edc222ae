// Cuts a compound into statements that each stand alone, so that retiring one loses none of the others.
import { verbBase } from "../text/tagger.js";
import { isOneOf, sourceOf, type Token } from "../text/token.js";
import { wordsOf } from "../text/tokenizer.js";
import { wordSet } from "../text/word-lists.js";
import { type Clause, leansOnAnother } from "./clauses/clauses.js";
import { withoutOpeners } from "./clauses/segments.js";
import { namesSomeone } from "./relation/thesaurus.js";

/** Words that point at another clause, so that their own cannot be read apart from it. */
const POINTERS =
  wordSet(`it its they them their he she him his her this that these those there one ones so too both either
  neither same other others else then instead respectively`);
/** What follows these may all be within what was said or thought. */
const REPORTING_VERBS = wordSet("say tell think believe hear claim feel guess reckon mention suspect promise");
/** Only these may be lost in the cutting. */
const JOINTS = wordSet("and but plus yet whereas also he she");
/** Quotes, brackets, code, a label's colon and a list's bullets all set words apart in ways that cutting would lose. */
const SETS_APART = /["“”()`]|\D:|\n[^\S\n]*[-*\d]/;

const withoutFinalMarks = (tokens: readonly Token[]): Token[] =>
  tokens.slice(0, tokens.findLastIndex(({ pos }) => pos !== "PUNCT") + 1);
const isAboutSpeaker = ({ subject }: Clause): boolean =>
  subject.every((token) => isOneOf(token, "i", "we", "the", "user"));

/** A second verb can borrow the subject only if it borrows nothing else, such as a "has", a "not" or a "want to". */
function borrowsOnlySubject({ verb }: Clause, first: Clause): boolean {
  if (!verb || !first.verb || first.modality !== "stated") return false;
  if (verb.helpers.length > 0 || verb.main.pos === "AUX") return true;
  const hasInfinitive = first.tokens.some((token, at) => token.lower === "to" && first.tokens[at + 1]?.pos === "VERB");
  const sharesHelper = verb.isProgressive || (first.verb.helpers.length > 0 && verb.tense === "past");
  return !hasInfinitive && !sharesHelper && (!first.isNegated || first.isEnding);
}

/** "The flat is in Leeds and the rent is 900": that rent is the flat's. A deadline and a budget, each with its figure, are fellows. */
function belongsToAnchor({ subject }: Clause, anchor: Clause): boolean {
  const isFellow = anchor.phrases[0]?.words.every(({ measure }) => measure);
  return isOneOf(subject[0], "the") && !isAboutSpeaker(anchor) && !isFellow;
}

/** The clause as a statement of its own, if it can safely be one. `anchor` is the last with a subject of its own. */
function standalone(text: string, clause: Clause, anchor: Clause): string | undefined {
  const body = withoutOpeners(withoutFinalMarks(clause.tokens));
  const pronoun = isOneOf(body[0], "he", "she") ? body[0] : undefined;
  const pointsElsewhere = body.some((token) => token !== pronoun && POINTERS.has(token.lower));
  if (pointsElsewhere || anchor.phrases.some(({ isFronted }) => isFronted) || clause.subject.length === 0)
    return undefined;
  if (!clause.borrowsSubject) return belongsToAnchor(clause, anchor) ? undefined : sourceOf(text, body);
  const subject = sourceOf(text, anchor.subject);
  if (!pronoun) return borrowsOnlySubject(clause, anchor) ? `${subject} ${sourceOf(text, body)}` : undefined;
  const namesAnother = anchor.phrases.some(
    ({ preposition, words }) =>
      ["", "with", "to", "by"].includes(preposition) &&
      words.some(({ isName, lower }) => isName || namesSomeone(lower)),
  );
  return isAboutSpeaker(anchor) || namesAnother ? undefined : subject + text.slice(pronoun.end, body.at(-1)?.end);
}

function maySplit(text: string, clauses: readonly Clause[]): boolean {
  const reports = ({ tokens }: Clause): boolean => tokens.some(({ lower }) => REPORTING_VERBS.has(verbBase(lower)));
  if (clauses.length === 1 || SETS_APART.test(text) || clauses.slice(0, -1).some(reports)) return false;
  // What follows a change or an event after a mere comma is its reason or its effect.
  const hasNews = clauses.some(({ verb, isChange, isNegated }) => isChange || isNegated || verb?.tense !== "present");
  if (hasNews && clauses.some(({ link }) => link === "follows")) return false;
  return clauses.every((clause) => clause.verb && !leansOnAnother(clause) && clause.modality !== "hypothetical");
}

/** If any part could not stand alone, the text stays whole. */
export function splitCompound(text: string, clauses: readonly Clause[]): string[] {
  const [first, ...rest] = clauses;
  if (!first || !maySplit(text, clauses)) return [text];
  const parts = [text.slice(0, withoutFinalMarks(first.tokens).at(-1)?.end).trim()];
  let anchor = first;
  for (const clause of rest) {
    const part = standalone(text, clause, anchor);
    if (part === undefined) return [text];
    parts.push(part);
    if (!clause.borrowsSubject) anchor = clause;
  }
  const kept = new Set(wordsOf(parts.join(" ")));
  return wordsOf(text).every((word) => kept.has(word) || JOINTS.has(word)) ? parts : [text];
}
