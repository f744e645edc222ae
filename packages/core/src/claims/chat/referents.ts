import { readEnding } from "../attitudes/habits/ending.js";
import { readHoldings } from "../attitudes/habits/holding.js";
import { EMPTY_NOUNS, MEN, PEOPLE, REPLY_NOUNS, TIME_NOUNS, WOMEN } from "./lexicon.js";
import { TITLE } from "./quotes.js";
import { mainVerbAt, type Word } from "./words.js";

/** Something that a clause mentions and a later pronoun may mean. */
export interface Referent {
  /** How a later clause would name it: "my dog" for "a dog" that the user has. */
  text: string;
  /** Which of "he", "she", "it" and "they" fit it. */
  pronouns: readonly string[];
  /** It is only the setting ("at home", "from the shop"), which "it" seldom means. */
  isSetting: boolean;
  /** It is plainly one thing ("my bike", a title), as opposed to a bare word that the tagger may have misread. */
  isDefinite: boolean;
  start: number;
}

const NAME = /^\p{Lu}[\p{L}\d.'-]*(?: (?:\p{Lu}[\p{L}\d.'-]*|de|van|von|del|le|&))*$/u;
const IN_PHRASE = /^(?:NOUN|PROPN|ADJ|NUM)$/;
const DETERMINER = /^(?:an?|the|my|our|some|any|this|that|these|those|his|her|their|its|your)$/;
/** In "Docker is such a pain", "it" goes on to mean Docker. */
const DESCRIBES_SUBJECT =
  /^(?!(?:i|we|it|that|this|there|my)\b).+ (?:is|are|become|became|like) (?:such |quite |just )?$/i;
const FORMERLY = /^i (?:was|used to) /i;
const HEADING = /^(?:(?:about|as for|re:?|regarding|remember) (?:the |my )?)?(\w+(?: \w+)?)$/i;
const OWNING = /\b(?:i|we)(?:'ve)? (?:\w+ )?(?:have|own|got|bought|adopted|drive|ride) $/i;

/** The noun phrases of a clause, but for times and empty words. */
export function referentsOf(text: string, words: Word[]): Referent[] {
  const referents: Referent[] = [];
  const verbAt = mainVerbAt(words);
  for (let first = 0; first < words.length; first += 1) {
    if (first === verbAt || !IN_PHRASE.test(words[first]?.tag ?? "")) continue;
    let next = first + 1;
    while (next !== verbAt && continuesPhrase(words, next)) next += 1;
    const referent = readPhrase(text, words, first, next);
    if (referent) referents.push(referent, ...ownerIn(referent));
    first = next - 1;
  }
  const titles = referents.filter((referent) => TITLE.test(referent.text));
  // A title outshines the things mentioned beside it.
  return referents.map((referent) => ({
    ...referent,
    isSetting: titles.length === 1 ? referent !== titles[0] : referent.isSetting,
  }));
}

function continuesPhrase(words: Word[], index: number): boolean {
  const [word, after] = [words[index], words[index + 1]];
  if (!word || /^(?:last|next|today|yesterday|tomorrow)$/.test(word.lower)) return false;

  if (word.tag === "NUM" && TIME_NOUNS.has(after?.lower ?? "")) return false;
  return IN_PHRASE.test(word.tag) || (word.lower === "'s" && IN_PHRASE.test(after?.tag ?? ""));
}

/** The person in "Ann's recipes" or "an Ann Leckie novel". */
function ownerIn(referent: Referent): Referent[] {
  const owner = (/^(.+?)'s /.exec(referent.text) ??
    /^the (\S+ \S+) (?:film|movie|book|novel|album|song)s?$/.exec(referent.text))?.[1];
  return owner && NAME.test(owner) ? [{ ...referent, text: owner, pronouns: ["he", "she"] }] : [];
}

function readPhrase(text: string, words: Word[], first: number, next: number): Referent | null {
  const phrase = words.slice(first, next);
  const head = phrase.findLast((word) => /^(?:NOUN|PROPN)$/.test(word.tag));
  const last = phrase.at(-1)?.tag === "NUM" ? phrase.at(-1) : head;
  if (
    !head ||
    !last ||
    !phrase[0] ||
    EMPTY_NOUNS.has(head.lower) ||
    TIME_NOUNS.has(head.lower) ||
    /^(?:i|im|ive|aim|plan)$/.test(head.lower) ||
    (head.lower === "goal" && phrase.length === 1)
  )
    return null;
  const determiner = DETERMINER.test(words[first - 1]?.lower ?? "") ? words[first - 1] : undefined;
  const start = (determiner ?? phrase[0]).start;
  const bare = text.slice(phrase[0].start, last.end);
  // "Books about bees" are not just "books".
  const isCutShort = !determiner && /^(?:about|with|that|by)$/.test(words[next]?.lower ?? "") && isPlural(head.lower);
  const isUnnamed =
    isCutShort ||
    REPLY_NOUNS.test(head.lower) ||
    /^(?:this|that|these|those|his|her|their|its|your)$/.test(determiner?.lower ?? "");
  const before = text.slice(0, start);
  const isSetting =
    (DESCRIBES_SUBJECT.test(before) && head.tag !== "PROPN") ||
    /\b(?:at|in|from|near|during)\s$/i.test(before) ||
    (/\b(?:with|on|to)\s$/i.test(before) && head.tag === "PROPN");
  const title = TITLE.exec(bare)?.[0];

  if (title) return { text: title, pronouns: ["it"], isSetting, isDefinite: true, start };
  return {
    text: isUnnamed ? "" : `${articleFor(determiner?.lower, before)}${bare}`,
    pronouns: pronounsFor(phrase, head),
    isSetting,
    isDefinite: determiner !== undefined && determiner.lower !== "the",
    start,
  };
}

function articleFor(determiner: string | undefined, before: string): string {
  if (determiner === undefined || determiner === "any") return "";
  if (!/^(?:an?|some)$/.test(determiner)) return `${determiner} `;
  return OWNING.test(before) ? (/\bwe\b/i.test(before) ? "our " : "my ") : "the ";
}

function pronounsFor(phrase: Word[], head: Word): string[] {
  const role = head.tag === "PROPN" ? (phrase.findLast((word) => word.tag === "NOUN") ?? head) : head;
  if (WOMEN.has(role.lower)) return ["she"];
  if (MEN.has(role.lower)) return ["he"];
  if (PEOPLE.has(role.lower))
    return /^(?:dog|cat|puppy|kitten|horse)$/.test(role.lower) ? ["he", "she", "it"] : ["he", "she"];
  if (head.tag === "PROPN")
    return /^(?:Dr|Mrs?|Ms|Prof)\b/.test(phrase[0]?.text ?? "") ? ["he", "she"] : ["he", "she", "it"];
  return isPlural(head.lower) ? ["they"] : ["it"];
}

function isPlural(noun: string): boolean {
  return /[^sui']s$|^(?:people|children|men|women)$/.test(noun);
}

/** The one thing that a habit, the end of one, or a bare heading ("Running?") is about. */
export function thingSpokenOf(text: string, words: Word[]): string | undefined {
  const pursuit = readEnding(text) ?? readHoldings(text.replace(FORMERLY, "I "))[0];
  if (pursuit) return pursuit.thing;
  const heading = HEADING.exec(text)?.[1];
  const isThing = (word: Word) =>
    word.start < text.length - (heading?.length ?? 0) ||
    (/^(?:NOUN|PROPN)$/.test(word.tag) && !EMPTY_NOUNS.has(word.lower));
  return words.every(isThing) ? heading : undefined;
}

/** After "I love X", a pronoun means X, or the person whose work X is. */
export function referentsOfThing(target: string): Referent[] {
  const referent = (text: string, ...pronouns: string[]) => ({
    text,
    pronouns,
    isSetting: false,
    isDefinite: false,
    start: 0,
  });
  const name = target.replace(/^(?:the|that) (?:[a-z-]+ ){1,4}(?=\p{Lu})/u, "");
  if (NAME.test(name) && !/'s? /.test(name)) return [referent(name, "he", "she", "it", "they")];
  const head = /^(.*?)(?: (?:about|by|from|with|of|in|on|that|for)\b|$)/.exec(target)?.[1] ?? target;
  const whole = isPlural(head.toLowerCase()) ? referent(target, "they") : referent(target, "it");
  const creator = /^(.+?)(?:'s|(?<=s)') /.exec(target)?.[1] ?? / by (.+)$/.exec(target)?.[1];
  if (!creator || !NAME.test(creator)) return [whole];
  return [
    whole,
    whole.pronouns.includes("they") ? referent(creator, "he", "she") : referent(creator, "he", "she", "they"),
  ];
}
