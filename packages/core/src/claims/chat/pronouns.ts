import { readEnding } from "../attitudes/habits/ending.js";
import { readHoldings } from "../attitudes/habits/holding.js";
import { parseAttitude } from "../attitudes/parse.js";
import { NUMBER_WORDS } from "../lexicon/units.js";
import { TIME_NOUNS } from "./lexicon.js";
import { type Referent, referentsOf } from "./referents.js";
import type { Word } from "./words.js";

const PERSONS: ReadonlyMap<string, string> = new Map(
  Object.entries({ he: "he him his", she: "she her", it: "it its", they: "they them their" }).flatMap(
    ([person, forms]) => forms.split(" ").map((form) => [form, person] as const),
  ),
);
/** "It" that stands for nothing. */
const EMPTY_IT =
  /\b(?:find|finding|found|make|makes|made|take|taking) it (?:\w+ )?(?:hard|easy|difficult|tough|to)\b|\b(?:like|love|hate) it when\b|\b(?:do|does|doing|did) it for me\b|\bit (?:up|down|back) to \W?\d|\bit (?:an?|my) (?:\w+ )?(?:goal|rule|mission|habit|point)\b|\bhad it with\b|\b(?:cut|cuts|cutting) it(?: any ?more)?$/i;
const IDIOMATIC_IT =
  /^it(?:'s| has| is| was)(?: \w+)? (?:been|time)\b|^it (?:took|takes)\b|\b(?:crush|kill|nail|wing|los|mak|mad|get|got|do|did|call|worth|tak)\w* it\b/i;
/** Words that show "her" to be an object ("I saw her yesterday") and no possessive ("her early work"). */
const AFTER_OBJECT =
  /^(?:any ?more|last|next|today|tonight|tomorrow|yesterday|now|again|too|so|very|much|more|back|once|twice|soon|often|(?!family)\w+ly|\w+ed)$/;
const POINTS_BACK =
  /\b(?:the same\b(?!.* as\b)|the (?:former|latter|above)$|the (?:other|first|second|last) (?:one|option)\b|(?:do|did|doing) so\b|something (?:similar|like that|else))/i;
const THAT_WORK = /\b(?:that|this) (?:one|movie|film|book|novel|show|album|band|genre|topic)\b/i;
const COUNT = `(?:\\d+|${[...NUMBER_WORDS.keys()].slice(2).join("|")})`;
/** A count that leaves out what it counts: "I've read four so far", "I own three of them". */
const BARE_COUNT = new RegExp(
  `(?<=(?:'ve|have|own|got)(?: (?!been|turned)\\w+){0,3} )(${COUNT}(?: (?:different|more|new))?)(?: ones\\b| of (?:them|those|these)\\b|(?= (?:so far|already|now|since|this|in total)\\b|$))`,
  "i",
);

const PROGRESS =
  /\b(?:((?:on|at|to|reached) (?:page|chapter|episode|season|level) \d+)|((?:spent|put in) (?:\w+ )?[\d-]+ (?:hours|days|weeks)))(?: (?:now|so far|already))?$/i;

/** What the turn has mentioned so far, and so what its pronouns can mean. */
export class Mentions {
  #latest: Referent[] = [];
  #people: Referent[] = [];
  #plurals: Referent[] = [];

  /** Takes in what a clause mentioned. A clause that names nothing leaves the last mentions standing. */
  add(referents: Referent[]): void {
    if (referents.length === 0) return;
    this.#latest = referents;
    const people = fitting(referents, "he", "she");
    if (people.length > 0) this.#people = people;
    const plurals = fitting(referents, "they").filter((referent) => referent.text !== "");
    if (plurals.length > 0) this.#plurals = plurals;
  }

  /** After a reaction to the assistant, "it" may mean whatever the assistant said. */
  forgetThings(): void {
    this.#latest = [];
  }

  /** The clause with each pronoun that points outside it replaced; `null` if one has no single meaning. */
  resolve(text: string, words: Word[]): string | null {
    if (POINTS_BACK.test(text)) return null;
    const edits: { start: number; end: number; text: string }[] = [];
    const count = bareCountIn(text, words);
    const work = THAT_WORK.exec(text);
    // In "I've lost interest in it", the pronoun is the thing itself and cannot mean the interest.
    const isAboutPronoun = /^i\b/i.test(text) && /^(?:it|them)$/.test(readEnding(text)?.thing ?? "");
    const own = referentsOf(text, words).filter(
      (referent) => !isAboutPronoun && referent.text !== "" && !/^(?:love|like|hate)$/i.test(referent.text),
    );
    if (count) {
      const counted = only(this.#plurals)?.text.replace(
        /^(?:(?:the|my|our|good|great|nice|best|new|other|more|many|few|several|different|some|\d+) )+/i,
        "",
      );
      if (!counted) return null;
      edits.push({ start: count.index, end: count.index + count[0].length, text: `${count[1]} ${counted}` });
    } else if (work && !own.some((referent) => referent.start < work.index)) {
      const named = this.#meaningOf("it");
      if (!named) return null;
      edits.push({ start: work.index, end: work.index + work[0].length, text: named.text });
    }
    for (const [index, word] of words.entries()) {
      if (edits.some((edit) => edit.start <= word.start && word.start < edit.end)) continue;
      if (pointsOutside(words, index)) return null;
      const person = PERSONS.get(word.lower);
      if (!person || /^[A-Z]{2}/.test(word.text) || (person === "it" && index > 0 && EMPTY_IT.test(text))) continue;
      const isBound = (referent: Referent) => referent.start < word.start;
      if (fitting(own, person).some(isBound) || (person === "they" && fitting(own, "she").some(isBound))) continue;
      const referent = this.#meaningOf(person) ?? (isAboutPronoun ? only(this.#latest) : undefined);
      if (!referent || !(person === "he" || person === "she" || isSafeGuess(text, word, referent))) return null;
      edits.push(inPlaceOf(words, index, referent));
      own.push({ ...referent, start: word.start });
    }
    const resolved = edits
      .sort((a, b) => b.start - a.start)
      .reduce((result, edit) => result.slice(0, edit.start) + edit.text + result.slice(edit.end), text);
    return this.#completed(resolved);
  }

  /** Progress means nothing without what it is progress in: "I'm on page 80", "I've put in ten hours". */
  #completed(text: string): string | null {
    const [, place, effort] = PROGRESS.exec(text) ?? [];
    if (!place && !effort) return text;
    const thing = this.#meaningOf("it")?.text;
    return thing ? text.replace(place ?? effort ?? "", (part) => `${part} ${place ? "of" : "on"} ${thing}`) : null;
  }

  #meaningOf(person: string): Referent | undefined {
    if (person !== "he" && person !== "she") return only(fitting(this.#latest, person));
    const candidates = fitting(this.#people, person);
    const referent = only(candidates);
    if (!referent) return undefined;
    // A bare name may be a place or a firm, unless it is a subject or stands alone.
    const isSurelyPerson = !referent.pronouns.includes("it") || referent.start === 0;
    return isSurelyPerson || (candidates.length === 1 && !referent.isSetting) ? referent : undefined;
  }
}

/**
 * "It" and "they" fit almost anything. What is liked or disliked is nearly always the thing just named; elsewhere
 * the thing has to be definite, and the pronoun no part of an idiom.
 */
function isSafeGuess(text: string, pronoun: Word, referent: Referent): boolean {
  if (parseAttitude(text) || readEnding(text) || readHoldings(text).length > 0) return true;
  return referent.isDefinite && !/^(?:its|their)$/.test(pronoun.lower) && !IDIOMATIC_IT.test(text);
}

function bareCountIn(text: string, words: Word[]): RegExpExecArray | null {
  const count = BARE_COUNT.exec(text);
  // The number must be the verb's object, and no time ("at 3") or version ("Node 22").
  const before = words.findLast(
    (word) => word.end <= (count?.index ?? 0) && !/^(?:out|about|around)$/.test(word.lower),
  );
  return /^(?:VERB|AUX|ADV)$/.test(before?.tag ?? "") ? count : null;
}

function fitting(referents: Referent[], ...persons: string[]): Referent[] {
  return referents.filter((referent) => persons.some((person) => referent.pronouns.includes(person)));
}

function only(referents: Referent[]): Referent | undefined {
  const main = referents.length > 1 ? referents.filter((referent) => !referent.isSetting) : referents;
  return main.length === 1 && main[0]?.text !== "" ? main[0] : undefined;
}

/** "This", "those" and "ones" mean something in the conversation that the turn does not name. */
function pointsOutside(words: Word[], index: number): boolean {
  const [before, word, after] = [words[index - 1], words[index], words[index + 1]];
  if (!word) return false;
  const followsNoun = words.slice(0, index).some((earlier) => earlier.tag === "NOUN");
  if (word.lower === "there") {
    const isNamed = words.slice(0, index).some((earlier) => earlier.tag === "PROPN");
    return !isNamed && before?.lower !== "out" && !/^(?:'s|is|are|was|were|will)$/.test(after?.lower ?? "");
  }
  if (word.lower === "ones") return !followsNoun && before?.lower !== "loved";
  if (word.lower === "one") return !followsNoun && (!after || /^(?:ADV|ADP)$/.test(after.tag)) && after?.lower !== "of";
  if (/^(?:this|these|those)$/.test(word.lower))
    return (
      !TIME_NOUNS.has(after?.lower ?? "") &&
      !/^(?:project|repo|codebase|workspace|app|team|coming)$/.test(after?.lower ?? "")
    );
  if (word.lower !== "that") return false;
  if (!after || !before) return true;
  const opensClause = /^(?:NOUN|PROPN|PRON)$/.test(before.tag) && before.lower !== "i" && !TIME_NOUNS.has(after.lower);
  return !opensClause && !/^(?:PRON|DET|PROPN|NUM)$/.test(after.tag) && !/^(?:much|into|keen|fond)$/.test(after.lower);
}

function inPlaceOf(words: Word[], index: number, referent: Referent): { start: number; end: number; text: string } {
  const [word, after, afterNext] = [words[index], words[index + 1], words[index + 2]];
  const { start = 0, end = 0, lower = "" } = word ?? {};
  const isObject =
    !after || /^(?:ADP|DET|PART|CCONJ|SCONJ|PUNCT|PRON|AUX|NUM)$/.test(after.tag) || AFTER_OBJECT.test(after.lower);
  const isPossessive = /^(?:his|its|their)$/.test(lower) || (lower === "her" && !isObject);
  if (isPossessive)
    return { start, end, text: `${referent.text}${/[a-z]s$/.test(referent.text) && lower === "their" ? "'" : "'s"}` };
  if (!after?.lower.startsWith("'")) return { start, end, text: referent.text };
  const [participle, object] = words.slice(afterNext?.tag === "ADV" ? index + 3 : index + 2);
  const isPerfect =
    /^(?:been|got|had|grown|become)$/.test(participle?.lower ?? "") ||
    (participle?.tag === "VERB" && !participle.lower.endsWith("ing") && /^(?:DET|PRON|NUM)$/.test(object?.tag ?? ""));
  const verb = { "'s": isPerfect ? "has" : "is", "'re": "are", "'ve": "have", "'ll": "will" }[after.lower] ?? "had";
  return { start, end: after.end, text: `${referent.text} ${verb}` };
}
