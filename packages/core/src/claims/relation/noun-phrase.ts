// Noun phrases that describe a thing by its link to another: "the R of X", "X's R", "the city where X died".
import { FUNCTION_WORDS } from "../../text/function-words.js";
import { isPastForm } from "../../text/stems.js";
import { knownNoun, type Meaning, nounMeaning } from "./meaning.js";
import { hasCapital, isLowerCase, readName } from "./name-phrase.js";
import { NEUTRAL_WORDS, ORGANS, QUALIFIERS } from "./tables/words.js";

export interface Description {
  subject: string;
  meaning: Meaning;
}

const MAX_ROLE_WORDS = 8;
const WORK_NOUNS =
  /^[Tt]he (?:book|novel|film|movie|song|album|show|series|character|game|play|poem|company|band|team|club) (?=\P{Ll})/u;

/** Parts a name from a noun that only classes it: "the city of Oslo", "the Basque language". */
export function splitClass(phrase: string, side: "subject" | "value" = "value"): { name: string; noun?: Meaning } {
  const before = /^(?:[Tt]he|an?) ((?:[a-z]+ (?:of )?){1,3}?)(?:of|called|named|known as) (.+)$/.exec(phrase);
  const noun = before && knownNoun(before[1] ?? "");
  // A noun for a person or body names a link instead: "the author of X" is not X.
  const classes = noun && !/^(?:person|agent)$/.test(noun.concept?.kind ?? "");
  if (classes && (side === "value" || /^(?:location|sport|religion|position|genre)$/.test(noun.key))) {
    const name = before[2] ?? "";
    if (side === "value" || noun.key === "location" || !hasCapital(name)) return { name, noun };
  }
  const [, sphere] =
    side === "value" ? (/^the (?:world|game|discipline|realm|domain) of (\p{Ll}.+)$/u.exec(phrase) ?? []) : [];
  if (sphere) return { name: sphere };
  if (side === "subject") return { name: phrase.replace(WORK_NOUNS, "") };
  const [, name, last] = /^the (.+) ([a-z]+)$/.exec(phrase) ?? [];
  const after = last === undefined || /^the [a-z ]*\bof /.test(phrase) ? undefined : knownNoun(last);
  if (name && after && /^(?:location|language|religion|position|genre|occupation)$/.test(after.key))
    return { name, noun: after };
  const [, first, apposed] =
    /^the ([a-z]+) (?!(?:of|in|at|on|for|by|to|that|which|where|who) )(.+)$/.exec(phrase) ?? [];
  const apposition = first === undefined ? undefined : knownNoun(first);
  if (
    apposed &&
    apposition &&
    !isPastForm(apposed.split(" ")[0] ?? "") &&
    !/ (?:of|in|by) /.test(apposed.replace(/\p{Lu}.*/u, ""))
  ) {
    return { name: apposed, noun: apposition };
  }
  return { name: phrase.replace(WORK_NOUNS, "") };
}

/** "the government of X", "X's government" and "the X government". */
export function splitOrgan(phrase: string): { owner: string; organ: string } | undefined {
  const before = /^(?:[Tt]he )?([a-z]+) (?:of|in) (.+)$/.exec(phrase);
  if (before && ORGANS.has(before[1] ?? "")) return { owner: before[2] ?? "", organ: before[1] ?? "" };
  const after = /^(?:[Tt]he )?(.+?)(?:['’]s?)? ([a-z]+)$/.exec(phrase);
  const owner = after?.[1] ?? "";
  return after && ORGANS.has(after[2] ?? "") && hasCapital(owner) ? { owner, organ: after[2] ?? "" } : undefined;
}

/** A role is in lower case unless it is an acronym or an office that the thesaurus knows. */
function roleMeaning(role: string, titles: boolean): Meaning | undefined {
  const words = role.split(" ");
  if (words.length > MAX_ROLE_WORDS || !/^[\p{L} -]+$/u.test(role)) return undefined;
  if (words.some((word) => QUALIFIERS.has(word) || (FUNCTION_WORDS.has(word) && !/^(?:of|the|to)$/.test(word))))
    return undefined;
  const meaning = nounMeaning(role);
  const plain = words.every((word) => isLowerCase(word) || /^[A-Z]{2,4}$/.test(word));
  return plain || meaning.concept?.kind === "person" || titles ? meaning : undefined;
}

function describe(role: string, owner: string, titles: boolean): Description | undefined {
  const organ = splitOrgan(owner);
  const meaning = roleMeaning(organ ? `${role} of ${organ.organ}` : role, titles);
  const subject = meaning && readName(organ?.owner ?? splitClass(owner, "subject").name, titles);
  if (!meaning || subject === undefined) return undefined;
  return meaning.concept || hasCapital(subject) ? { subject, meaning } : undefined;
}

function readPossessive(phrase: string, titles: boolean): Description | undefined {
  const [, owner, role] = /^(?:[Tt]he name of )?(.+)(?:['’]s|(?<=s)['’]) (.+)$/.exec(phrase) ?? [];
  if (!owner || !role || ORGANS.has(role)) return undefined;
  const meaning = roleMeaning(role, false);
  const subject = meaning && readName(owner, titles);
  return meaning && subject !== undefined && (meaning.concept || hasCapital(subject))
    ? { subject, meaning }
    : undefined;
}

/** Of several "of", the role takes the most that still leave a noun phrase which the thesaurus knows. */
function readGenitive(phrase: string, titles: boolean): Description | undefined {
  const body = phrase.replace(/^(?:[Tt]he|[Aa]n?|[Oo]ne of the) /, "").replace(/^(?:current )?name of the /, "");
  const indefinite = /^(?:[Aa]n?|[Oo]ne of the) /.test(phrase);
  const cuts: { role: string; owner: string }[] = [];
  for (const { index, 0: joint } of body.matchAll(
    / (?:(?:[a-z]+ed|spoken|held) (?:by|with|in|to)|of|for|in|at|to) /g,
  )) {
    const role = body.slice(0, index);
    if (cuts.length > 0 && hasCapital(role.slice(cuts[0]?.role.length)) && !knownNoun(role)) break;
    const { concept } = nounMeaning(role);
    // "A manager at X" is one of many, and tells of the person.
    if (indefinite && joint !== " of ") continue;
    if (joint === " of " || joint === " for " || (joint === " to " ? concept?.kind === "person" : concept))
      cuts.push({ role, owner: body.slice(index + joint.length) });
  }
  const known = cuts.filter(({ role }) => knownNoun(role)?.concept).reverse();
  const unknown =
    body === phrase ? [] : [...cuts.filter(({ owner }) => !isLowerCase(owner.split(" ")[0] ?? "")), ...cuts];
  for (const { role, owner } of [...known, ...unknown]) {
    const description = describe(role, owner, titles);
    if (description)
      return indefinite ? { ...description, meaning: { ...description.meaning, single: false } } : description;
  }
  return undefined;
}

export function readDescription(phrase: string, titles: boolean): Description | undefined {
  return readPossessive(phrase, titles) ?? readGenitive(phrase, titles);
}

const RELATIVE =
  /^(?:[Tt]he ((?:[a-z]+ ){1,5}?))?(?:(in|at|on|for|to|with|from|by) )?(where|Where|which|that|whom|who) (.+)$/;
const REDUCED =
  /^(?:[Tt]he|One|A|a) ((?:[a-z]+ ){1,4}?)((?:behind|in charge of|at the helm of|[a-z]+(?:ed|ing)) .+|\p{Lu}.* [a-z]+)$/u;

/** Restates "the city where X died" and a value as a plain clause, "X died in VALUE". */
export function readRelative(phrase: string, value: string): { clause: string; noun?: Meaning } | undefined {
  const full = RELATIVE.exec(phrase);
  const reduced = full ? null : REDUCED.exec(phrase);
  const head = (full ?? reduced)?.[1]?.trim();
  const body = full?.[4] ?? reduced?.[2];
  if (body === undefined || (reduced && (/\b(?:of|for|in|at)$/.test(head ?? "") || !knownNoun(head ?? ""))))
    return undefined;
  const noun = head === undefined || head === "one" ? undefined : nounMeaning(head);
  const preposition = full?.[2] ?? (full?.[3]?.toLowerCase() === "where" ? "in" : undefined);
  if (preposition) return { clause: `${body} ${preposition} ${value}`, noun };
  const first = body.split(" ").find((word) => !NEUTRAL_WORDS.has(word)) ?? "";
  const verbFirst = isLowerCase(first) && (reduced || isPastForm(first) || /^[a-z]+s$/.test(first));
  if (!verbFirst) return { clause: `${body} ${value}`, noun };
  // "The sport played by X" is X's sport, which the genitive reading finds.
  if (reduced && noun?.concept) return undefined;
  return { clause: `${value} ${reduced ? "is " : ""}${body}` };
}
