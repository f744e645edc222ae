// Cuts a compound into statements that each stand alone, so that retiring one loses none of the others.
import { verbBase } from "../text/tagger.js";
import { isOneOf, sourceOf, type Token } from "../text/token.js";
import { wordsOf } from "../text/tokenizer.js";
import { wordSet } from "../text/word-lists.js";
import { type Clause, leansOnAnother } from "./clauses/clauses.js";
import { withoutOpeners } from "./clauses/segments.js";
import { isGerund, isPast } from "./clauses/verb-group.js";
import { namesSomeone } from "./relation/thesaurus.js";

/** Words that point at another clause, so that their own cannot be read apart from it. */
const BACK_REFERENCES =
  wordSet(`it its they them their he she him his her this that these those there one ones so too both either
  neither same other others else then instead respectively`);
/** What follows these may all be within what was said or thought. */
const REPORTING_VERBS = wordSet(
  "say tell think believe hear claim feel guess reckon mention report suspect doubt promise",
);
/** Only these may be lost in the cutting. */
const LOST_IN_CUTTING = wordSet("and but plus yet whereas also he she");
/** Quotes, brackets, code, a label's colon and a list's bullets all set words apart in ways that cutting would lose. */
const SETS_APART = /["“”()`]|\D:|\n[^\S\n]*[-*\d]/;

const withoutFinalMarks = (tokens: readonly Token[]): Token[] =>
  tokens.slice(0, tokens.findLastIndex(({ pos }) => pos !== "PUNCT") + 1);
const bodyOf = ({ tokens }: Clause): Token[] => withoutOpeners(withoutFinalMarks(tokens));
const hasFronted = ({ phrases }: Clause): boolean => phrases.some(({ isFronted }) => isFronted);
const isAboutSpeaker = ({ subject }: Clause): boolean =>
  subject.every((token) => isOneOf(token, "i", "we", "the", "user"));

/** A second verb can borrow the subject only if it borrows nothing else, such as a "has", a "not" or a "want to". */
function borrowsOnlySubject({ verb, tokens, link }: Clause, first: Clause): boolean {
  if (!verb || !first.verb || first.modality !== "stated" || isGerund(verb.main)) return false;
  if (link !== "joins" && !(link === "follows" && verb.tense === "present")) return false;
  if (withoutOpeners(tokens)[0]?.pos === "AUX") return true;
  const hasInfinitive = first.tokens.some((token, at) => isOneOf(token, "to") && first.tokens[at + 1]?.pos === "VERB");
  const { helpers, isPassive, isProgressive, tense } = first.verb;
  const helperFitsBoth = isPast(verb.main) || !(isPassive || isProgressive || tense === "perfect");
  return !hasInfinitive && !(first.isNegated && !first.isEnding) && !(helpers.length > 0 && helperFitsBoth);
}

/** "The flat is in Leeds and the rent is 900": that rent is the flat's. A deadline and a budget, each with its figure, are fellows. */
function belongsToAnchor(clause: Clause, anchor: Clause): boolean {
  const isDefinite = isOneOf(clause.subject[0], "the") && !clause.subject.some(({ isName }) => isName);
  const isFellow = anchor.action === "be" && anchor.phrases[0]?.words.every(({ measure }) => measure);
  return isDefinite && !isAboutSpeaker(anchor) && !isFellow;
}

/** The clause as a statement of its own, if it can safely be one. `anchor` is the last with a subject of its own. */
function standalone(text: string, clause: Clause, anchor: Clause): string | undefined {
  const body = bodyOf(clause);
  const pronoun = isOneOf(body[0], "he", "she") ? body[0] : undefined;
  const pointsElsewhere = body.some((token) => token !== pronoun && BACK_REFERENCES.has(token.lower) && !token.isName);
  const isInAnchorsSetting = clause.link !== "opens" && hasFronted(anchor) && !hasFronted(clause);
  if (!clause.verb || pointsElsewhere || isInAnchorsSetting) return undefined;
  if (!clause.borrowsSubject) {
    const words = clause.link === "opens" ? withoutFinalMarks(clause.tokens) : body;
    return clause.subject.length === 0 || belongsToAnchor(clause, anchor) ? undefined : sourceOf(text, words);
  }
  if (anchor.subject.length === 0 || hasFronted(anchor)) return undefined;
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
  const [first] = clauses;
  if (!first?.verb || clauses.length === 1 || SETS_APART.test(text)) return false;
  const reports = ({ tokens }: Clause): boolean => tokens.some(({ lower }) => REPORTING_VERBS.has(verbBase(lower)));
  if (clauses.slice(0, -1).some(reports)) return false;
  // What follows a change or an event after a mere comma is its reason or its effect.
  const hasNews = clauses.some(({ verb, isChange, isNegated }) => isChange || isNegated || verb?.tense !== "present");
  if (hasNews && clauses.some(({ link }) => link === "follows")) return false;
  return !clauses.some((clause) => leansOnAnother(clause) || clause.modality === "hypothetical");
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
  return wordsOf(text).every((word) => kept.has(word) || LOST_IN_CUTTING.has(word)) ? parts : [text];
}
