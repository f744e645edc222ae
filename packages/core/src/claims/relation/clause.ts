// The grammar of one clause. Capitals mark where names are, so no tagger is needed, and none is misled by a title.
import { AUXILIARIES, COPULAS, MODALS, PREPOSITIONS } from "../../text/function-words.js";
import { isPastForm } from "../../text/stems.js";
import { inverseMeaning, isLightVerb, knownNoun, type Meaning, nounMeaning, verbMeaning } from "./meaning.js";
import { DATE, hasCapital, isLowerCase, readName } from "./name-phrase.js";
import { readDescription, readRelative, splitClass, splitOrgan } from "./noun-phrase.js";
import { NEUTRAL_WORDS, PARTICLES, QUALIFIERS } from "./tables/words.js";
import { isPlace, lookUp, phraseKey, thesaurus, wordKey } from "./thesaurus.js";

export interface Link {
  subject: string;
  meaning: Meaning;
  value: string;
  /** Its verb is in the past tense. */
  past: boolean;
}

export interface Parsing {
  /** Lets names read like clauses. */
  titles: boolean;
  /** What an enclosing phrase calls the value: "the city where ...". */
  noun?: Meaning;
}

type Triple = Omit<Link, "past">;

const EQUATES =
  /^(?:(?:is|was) (?:[a-z]+ly )?(?:[a-z]+ed|known) as(?! an? )|is called|is named|is|are|was|were|remains|[a-z]+(?:s|ed) as(?! an? )|(?:holds|held) the (?:post|office|title|position|role) of) (.+)$/;
const MAX_VERB_WORDS = 9;

/** How likely a word is to be the main verb: 0 for an auxiliary, 1 if inflected, 2 for a bare form. */
function verbRank(word: string, previous: string): number | undefined {
  if (!/^(?:co-)?[a-z]+$/.test(word) || /^(?:[Tt]he|[Aa]n?|its|of)$/.test(previous)) return undefined;
  if (AUXILIARIES.has(word) || word === "can") return 0;
  if (
    PREPOSITIONS.has(word) ||
    PARTICLES.has(word) ||
    (/['’]s$/.test(previous) && !isPastForm(word) && !word.endsWith("s"))
  )
    return undefined;
  if (isPastForm(word) || /[^su]s$/.test(word)) return 1;
  return thesaurus().verbs.has(word) ? 2 : undefined;
}

/** Tries each word that can be the main verb, the likeliest first. */
export function readClause(text: string, parsing: Parsing): Link | undefined {
  const words = text.split(" ");
  const pivots = words
    .slice(1, -1)
    .flatMap((verb, before) => {
      const rank = verbRank(verb, words[before] ?? "");
      return rank === undefined ? [] : { verb, index: before + 1, rank };
    })
    // Of several auxiliaries, the earlier are likelier to be inside the title of the thing described.
    .sort((a, b) => a.rank - b.rank || (parsing.titles ? b.index - a.index : 0));
  for (const { verb, index } of pivots) {
    let end = index;
    while (end > 1 && NEUTRAL_WORDS.has(words[end - 1] ?? "")) end -= 1;
    const left = words.slice(0, end).join(" ");
    // Being able to speak a language is speaking it.
    const rest = words
      .slice(index)
      .join(" ")
      .replace(/^(?:can|is able to) speak /, "speaks ")
      .replace(/^can be /, "is ");
    const triple = readEquation(left, rest, parsing) ?? readPredicate(left, rest, parsing);
    if (triple) return { ...triple, past: verb === "was" || verb === "were" || verb === "had" || isPastForm(verb) };
  }
  return undefined;
}

/** "The R of X is Y" and its mirror image, with any description in place of "the R of X". */
function readEquation(left: string, rest: string, parsing: Parsing): Triple | undefined {
  const right = EQUATES.exec(rest.replace(/^(is|are) (?:currently|presently|officially) /, "$1 "))?.[1];
  if (right === undefined) return undefined;
  const named = right.replace(/^that of (?:an? )?|^an? (?!.* (?:of|by|in) )/, "");
  return (
    equate(left, named, parsing) ??
    (describesSubject(right.replace(/^one of the /, "a ")) ? undefined : equate(right, left, parsing))
  );
}

/** "a citizen of Y" and "based in Y" say something of the subject, where "the capital of X" says it of X. */
function describesSubject(complement: string): boolean {
  const opening = /^(?:[a-z-]+ )*?(?:of|by|in|at|on|for|with|to)(?= )/.exec(complement)?.[0];
  if (opening === undefined || / (?:where|which|that|who|whom) /.test(complement)) return false;
  if (isPastForm(opening.split(" ")[0] ?? "")) return true;
  const role = opening.replace(/ ?\w+$/, "");
  if (/^the /.test(opening) && (knownNoun(role) || / \w+ed$/.test(role))) return false;
  return verbMeaning(`is ${opening}`, undefined).concept !== undefined;
}

function equate(description: string, named: string, parsing: Parsing): Triple | undefined {
  const { name, noun } = splitClass(named);
  // In "the city of Y is the capital of X" the link is on the other side.
  if (noun?.concept && noun.key !== "location" && splitClass(description).noun?.key === "location") return undefined;
  if (/^(?:[a-z-]+ )+(?:of|by|in|at|on|to|for|with|from) \P{Ll}/u.test(name)) return undefined;
  const value = readName(name, parsing.titles);
  if (value === undefined) return undefined;
  const relative = readRelative(description, value);
  const link = relative && readClause(relative.clause, { ...parsing, noun: relative.noun });
  // Whatever its verb, "the music that X makes is Y" gives X's music.
  const role = relative?.noun?.concept && relative.noun.key !== "location" ? relative.noun : undefined;
  if (link && role && link.subject === value) return { subject: link.value, meaning: role, value };
  if (link) return link;
  const described = readDescription(description, parsing.titles);
  if (!described || (!described.meaning.concept && !hasCapital(value))) return undefined;
  return { ...described, value };
}

/** The ways to cut a predicate into its verb phrase and what follows, likeliest first. */
function cutsOf(rest: string): { verb: string; object: string }[] {
  const words = rest.split(" ");
  let run = 0;
  while (run < Math.min(words.length - 1, MAX_VERB_WORDS) && isLowerCase(words[run] ?? "")) run += 1;
  const cuts = Array.from({ length: run }, (_, index) => ({
    verb: words.slice(0, index + 1).join(" "),
    object: words.slice(index + 1).join(" "),
  }));
  const classed = cuts.filter(({ object }) => /^(?:the|an?) /.test(object) && splitClass(object).noun);
  const open = ({ verb }: { verb: string }) => /\b(?:the|an?|its|his|her|their)$|^(?:is|was) (?:an?|the) /.test(verb);
  const governed = cuts.filter(
    ({ verb }) => /\b(?:named|called)$/.test(verb) || PREPOSITIONS.has(verb.split(" ").at(-1) ?? ""),
  );
  const first = [...governed.filter(({ verb }) => lookUp("by", phraseKey(verb))), ...classed.reverse()];
  const plain = cuts.filter((cut) => !open(cut) && !governed.includes(cut));
  const organ = cuts.filter(({ verb, object }) => lookUp("by", phraseKey(verb)) && splitOrgan(object));
  return [...organ, ...first, ...governed.reverse(), ...plain];
}

function isPlain(verb: string): boolean {
  const words = verb.split(" ");
  if (/\bused to\b|n['’]t\b|[,;:]| and /.test(verb)) return false;
  if (words.some((word) => QUALIFIERS.has(word) || MODALS.has(word))) return false;
  const main = words.findIndex((word) => !AUXILIARIES.has(word));
  if (words.slice(Math.max(0, main)).some((word, index) => main >= 0 && index > 0 && COPULAS.has(word))) return false;
  return !thesaurus().attitudes.has(wordKey(words[main] ?? "")) && !/\b(?:my|our|your)\b/.test(verb);
}

function readPredicate(left: string, rest: string, parsing: Parsing): Triple | undefined {
  const subject = readName(splitClass(left, "subject").name, parsing.titles);
  if (subject === undefined) return undefined;
  const split = readSplitPredicate(subject, rest, parsing);
  if (split) return split;
  for (const { verb, object } of cutsOf(rest)) {
    if (!isPlain(verb)) continue;
    const triple = readInverse(subject, verb, object, parsing) ?? readForward(subject, verb, object, parsing);
    if (triple) return triple;
  }
  return undefined;
}

/** Predicates that name the link after the value: "has Y as its R", "holds Y citizenship", "is a Y by trade". */
function readSplitPredicate(left: string, rest: string, { titles }: Parsing): Triple | undefined {
  const [, verb = "", object = "", role = ""] =
    /^(?:has (?=[a-z]+ed ))?([a-z]+) (.+) (?:as|for|among) (?:(?:its|his|her|their|an?|the) )?([a-z ]+|[A-Z]{2,4})$/.exec(
      rest,
    ) ?? [];
  const possessed = AUXILIARIES.has(verb) || isLightVerb(wordKey(verb)) || !inverseMeaning(verb);
  const value =
    role && !COPULAS.has(verb) && isPlain(verb) && hasCapital(object) ? readName(object, titles) : undefined;
  if (value !== undefined && nounMeaning(role).concept) {
    const meaning = nounMeaning(role);
    return possessed ? { subject: left, meaning, value } : { subject: value, meaning, value: left };
  }
  const trailing =
    /^(?:is|was) (?:an? )?(.+) by ([a-z]+)$/.exec(rest) ??
    /^(?:has|had|holds|held|is of) (?:an? )?(\p{Lu}.*) ([a-z]+)$/u.exec(rest);
  const agentive = /^(?:is|was) an? (.+) ([a-z]+)$/.exec(rest);
  const meaning = trailing ? knownNoun(trailing[2] ?? "") : agentive && verbMeaning(`${agentive[2]} of`, undefined);
  const words = (trailing ?? agentive)?.[1] ?? "";
  const named = meaning?.concept && !/^(?:[a-z]+ )+(?:of|in) /.test(words) ? readName(words, titles) : undefined;
  return meaning && named !== undefined ? { subject: left, meaning, value: named } : undefined;
}

/** "Y wrote X": the work, not its maker, is what the sentence describes. */
function readInverse(left: string, verb: string, object: string, parsing: Parsing): Triple | undefined {
  if (/^(?:is home to|hosts|houses)$/.test(verb)) {
    const described = readDescription(object, parsing.titles);
    return described && isPlace(described.meaning.concept?.kind) ? { ...described, value: left } : undefined;
  }
  const active = verb.replace(/^(?:is|was) (?:credited with|responsible for) (?=[a-z]+ing)/, "");
  const meaning = inverseMeaning(active);
  const passive = /^(?:is|are|was|were) /.test(active) && isPastForm(active.split(" ").at(-1) ?? "");
  // "Sang X" is one performance; "sings jazz" describes the singer.
  const habit =
    !active.split(" ").some(isPastForm) &&
    meaning?.concept?.event &&
    (lookUp("verbs", phraseKey(active)) || / music$/.test(object));
  if (!meaning || passive || habit || /^\w+ (?:its|his|her|their|an?) /.test(active)) return undefined;
  const organ = splitOrgan(object);
  const subject = readName(organ?.owner ?? splitClass(object, "subject").name, parsing.titles);
  if (subject === undefined || !hasCapital(left)) return undefined;
  return { subject, meaning: organ ? nounMeaning(`${organ.organ} ${meaning.label}`) : meaning, value: left };
}

function readForward(left: string, verb: string, object: string, parsing: Parsing): Triple | undefined {
  const { name, noun = parsing.noun } = splitClass(object);
  const value = readName(name.replace(/^an? /, ""), parsing.titles);
  if (value === undefined || phraseKey(verb) === "") return undefined;
  const music = / music$/.test(value) && inverseMeaning(verb) ? knownNoun("music") : undefined;
  const meaning = music ?? verbMeaning(verb, noun, DATE.test(value));
  // With an unknown verb, only a preposition shows which side is being described; some only tell of a movement.
  const last = verb.split(" ").at(-1) ?? "";
  const moves = /^(?:to|into|over|from)$/.test(last) && !/^(?:is|are) /.test(verb) && verb.split(" ").some(isPastForm);
  // "Is a nurse at Y" gives a job as well as a place of work.
  const saysTwo = /^\w+ (?:as )?an? .* (?:at|in|for|with)$/.test(verb);
  if (!meaning.concept && !noun && (!PREPOSITIONS.has(last) || moves || saysTwo)) return undefined;
  const organ = meaning.concept?.id === "leader" ? splitOrgan(left) : undefined;
  if (organ) return { subject: organ.owner, meaning: nounMeaning(`${organ.organ} ${meaning.label}`), value };
  // "The seat of X is in Y" gives X's seat; "the capital of X is in Y" does not give its capital.
  const located = isPlace(meaning.concept?.kind) && /^(?:location|headquarters)$/.test(meaning.key);
  const part = located ? readDescription(left, parsing.titles) : undefined;
  if (part?.meaning.concept?.kind === "place")
    return { ...part, meaning: { ...part.meaning, kind: meaning.kind }, value };
  return { subject: left, meaning, value };
}
