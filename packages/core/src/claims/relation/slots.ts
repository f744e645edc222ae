// What can fill each slot of a shape.
import {
  ARTICLES,
  AUXILIARIES,
  COPULAS,
  DETERMINERS,
  FUNCTION_WORDS,
  PREPOSITIONS,
} from "../../text/function-words.js";
import { isPastForm, stemOf } from "../../text/stems.js";
import { isOneOf } from "../../text/token.js";
import { isClassNoun, knownNoun, type Meaning } from "./meaning.js";
import { nameEnds, quotationEnd, titleEnds } from "./names.js";
import { endsInS, isAcronym, isInflected, mayBeVerb, phraseOf, type Word, type Words } from "./sentence.js";
import { LINKING_WORDS, NEUTRAL_WORDS, WORK_NOUNS } from "./tables/words.js";
import { isAgent, isAttitude, isHedge } from "./thesaurus.js";

export interface Filling {
  words: Words;
  /** Where the next slot begins. */
  end: number;
  /** What the thesaurus knows of a role, or of the noun that classes a name: "the city of" Oslo. */
  noun?: Meaning;
  isTitle?: true;
}

const MOST_WORDS = 9;

const isArticle = (word: string): boolean => ARTICLES.has(word) || DETERMINERS.get(word) === "theirs";

/** Every run from `start` of words that pass the test, the longest first. */
function runsAt(words: Words, start: number, test: (word: Word, at: number) => boolean): Filling[] {
  const runs: Filling[] = [];
  for (let at = start; at < Math.min(words.length, start + MOST_WORDS) && test(words[at] as Word, at); at += 1) {
    runs.unshift({ words: words.slice(start, at + 1), end: at + 1 });
  }
  return runs;
}

function namesAt(words: Words, start: number, noun?: Meaning): Filling[] {
  const quoted = quotationEnd(words, start);
  const upTo = (end: number): Filling => ({ words: words.slice(start, end), end, noun });
  const titles = titleEnds(words, start).map((end): Filling => ({ ...upTo(end), isTitle: true }));
  const quotations = quoted ? [{ words: words.slice(start + 1, quoted - 1), end: quoted, noun }] : [];
  return [...quotations, ...titles, ...nameEnds(words, start).map(upTo)];
}

function nounsAt(words: Words, start: number): Filling[] {
  const isNounWord = (word: Word): boolean =>
    (word.isLowerCase || isAcronym(word)) && (!FUNCTION_WORDS.has(word.lower) || word.lower === "of");
  return runsAt(words, start, isNounWord).filter((run) => !isOneOf(run.words.at(-1), "of"));
}

/** A noun that only says what the name after it is, and where that name begins: "the city of", "a firm called", "CEO". */
function labelAt(words: Words, start: number): { noun: Meaning; end: number } | undefined {
  const hasArticle = isArticle(words[start]?.lower ?? "");
  for (const run of nounsAt(words, hasArticle ? start + 1 : start)) {
    const noun = knownNoun(phraseOf(run.words));
    const [next, { end }] = [words[run.end], run];
    if (!noun || !next) continue;
    if (isOneOf(next, "called", "named")) return { noun, end: end + 1 };
    const classes = hasArticle && isClassNoun(noun);
    // "The author of X" is not X.
    if (next.lower === "of") return classes ? { noun, end: end + 1 } : undefined;
    if (next.isCapitalised && (hasArticle || isAgent(noun.concept?.kind))) return { noun, end };
    // "The sport water polo": only a few sorts of thing have names in lower case.
    if (classes && noun.concept?.broader.length && !FUNCTION_WORDS.has(next.lower)) return { noun, end };
  }
  return undefined;
}

/** Parts "the Basque language" into its name and its class. */
function withoutClass(name: Filling): Filling {
  const [first, last] = [name.words[0], name.words.at(-1)];
  const noun = name.words.length > 2 && isOneOf(first, "the") && last?.isLowerCase ? knownNoun(last.lower) : undefined;
  return noun && isClassNoun(noun) ? { ...name, words: name.words.slice(1, -1), noun } : name;
}

function valuesAt(words: Words, start: number): Filling[] {
  const label = labelAt(words, start);
  if (label) return namesAt(words, label.end, label.noun);
  const isIndefinite = words[start]?.isLowerCase && isOneOf(words[start], "a", "an");
  return namesAt(words, isIndefinite ? start + 1 : start).map(withoutClass);
}

/** Few labels are dropped, since "the staging Postgres" is not "the production Postgres". */
function subjectsAt(words: Words, start: number): Filling[] {
  const [second, third] = [words[start + 1], words[start + 2]];
  if (!isOneOf(words[start], "the") || !second?.isLowerCase) return namesAt(words, start);
  if (WORK_NOUNS.has(second.lower) && third && !third.isLowerCase) return namesAt(words, start + 2);
  const label = isOneOf(third, "of") ? labelAt(words, start) : undefined;
  const isDropped = label && (label.noun.key === "location" || words[label.end]?.isLowerCase);
  return namesAt(words, isDropped ? label.end : start);
}

/** Those that the thesaurus has whole come first. */
function rolesAt(words: Words, start: number): Filling[] {
  const isRoleWord = ({ lower, isLowerCase, isCapitalised }: Word, at: number): boolean => {
    if (at === start && DETERMINERS.has(lower)) return isArticle(lower);
    if (at === start && isPastForm(lower)) return false;
    const isGrammar = FUNCTION_WORDS.has(lower) && !["of", "to", "the"].includes(lower);
    return (isLowerCase || isCapitalised) && !isGrammar && !isHedge(lower);
  };
  const roles = runsAt(words, start, isRoleWord).flatMap((run) => {
    const last = run.words.at(-1)?.lower ?? "";
    if (FUNCTION_WORDS.has(last) || NEUTRAL_WORDS.has(last) || isPastForm(last)) return [];
    const noun = knownNoun(phraseOf(run.words));
    const isCommon = run.words.every((word) => word.isLowerCase || isAcronym(word) || word === words[0]);
    if (!noun && run.words.some(({ lower }) => lower === "to")) return [];
    // Only an office is written with capitals.
    return isCommon || noun?.concept?.kind === "person" ? { ...run, noun } : [];
  });
  return [...roles.filter(({ noun }) => noun?.concept), ...roles.filter(({ noun }) => !noun?.concept)];
}

const tellingWords = (words: Words): Words => words.filter(({ lower }) => !NEUTRAL_WORDS.has(lower));

/** It says that something holds, with no hedge, wish or second clause. */
function isPlainVerb(phrase: Words): boolean {
  const words = tellingWords(phrase);
  const main = words.findIndex(({ lower }) => !AUXILIARIES.has(lower));
  const [first, second] = words;
  const last = phrase.at(-1)?.lower ?? "";
  // These open the name that follows, as in "is first baseman".
  const opensName = DETERMINERS.has(last) || (NEUTRAL_WORDS.has(last) && !last.endsWith("ly"));
  if (!first || !mayBeVerb(first) || opensName) return false;
  // In "the tight end works", "end" is still the subject.
  if (!isInflected(first.lower) && second && endsInS(second.lower)) return false;
  if (main === -1) return true;
  const hasSecondVerb = words.slice(main).some(({ lower }) => COPULAS.has(lower));
  const verb = words[main]?.lower ?? "";
  // Anything can go to anyone.
  return !hasSecondVerb && !isAttitude(verb) && stemOf(verb) !== "go" && !phraseOf(words).includes("used to");
}

function verbsAt(words: Words, start: number, test: (rest: Words) => boolean = () => true): Filling[] {
  const runs = runsAt(words, start, ({ lower, isLowerCase }) => isLowerCase && !isHedge(lower));
  const withoutAuxiliaries = (run: Filling): Words =>
    tellingWords(run.words).filter(({ lower }) => !AUXILIARIES.has(lower));
  return runs.filter((run) => isPlainVerb(run.words) && test(withoutAuxiliaries(run)));
}

/** "Is", "is called" or "serves as". */
function equatingAt(words: Words, start: number): Filling[] {
  const equates = ([first, second, third]: Words): boolean => {
    if (!first) return true;
    return second ? second.lower === "as" && !third : isOneOf(first, "called", "named", "remains");
  };
  const isPossession = (run: Filling): boolean =>
    run.words.every((word) => isOneOf(word, "has", "have", "had", "named"));
  return verbsAt(words, start, equates).filter((run) => !isPossession(run));
}

/** "Is in", "lies in" or "took place in". */
function locates(words: Words): boolean {
  return isOneOf(words.at(-1), "in", "at") && words.slice(0, -1).every(({ lower }) => LINKING_WORDS.has(lower));
}

function wordAt(words: Words, start: number, test: (lower: string) => boolean): Filling[] {
  const word = words[start];
  const fits = word && (word.isLowerCase || start === 0) && test(word.lower);
  return fits ? [{ words: [word], end: start + 1 }] : [];
}

export const SLOTS = {
  SUBJECT: subjectsAt,
  VALUE: valuesAt,
  ROLE: rolesAt,
  NOUN: nounsAt,
  VERB: (words, start) => verbsAt(words, start),
  IS: equatingAt,
  IS_IN: (words, start) => verbsAt(words, start, locates),
  HOUSES: (words, start) => verbsAt(words, start, (rest) => ["home to", "hosts", "houses"].includes(phraseOf(rest))),
  PREPOSITION: (words, start) => wordAt(words, start, (word) => PREPOSITIONS.has(word)),
  PARTICIPLE: (words, start) => wordAt(words, start, isPastForm),
} satisfies Record<string, (words: Words, start: number) => Filling[]>;

export type Slot = keyof typeof SLOTS;
