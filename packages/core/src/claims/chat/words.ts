import { PASTIMES } from "../attitudes/habits/lexicon.js";
import { stem } from "../goals/matter.js";
import { nlp } from "../nlp.js";
import { TITLE } from "./quotes.js";

export interface Word {
  text: string;
  lower: string;
  /** A Universal Dependencies part of speech. */
  tag: string;
  start: number;
  end: number;
  /** The tagger's English vocabulary has it. */
  isKnown: boolean;
}

const TOKEN = new RegExp(
  `${TITLE.source}|\\p{L}+(?=n't\\b)|n't\\b|(?<=\\p{L})'(?:s|m|re|ve|ll|d)\\b|[\\p{L}\\p{N}]+(?:(?:[-./@_]|(?<=\\d)[,:](?=\\d))[\\p{L}\\p{N}]+)*|\\S`,
  "giu",
);
const PASTIME = new RegExp(`^${PASTIMES.replaceAll(/e(?=[|)])/g, "e?")}$`);
const FINITE =
  /^(?:is|are|was|were|am|has|have|had|does|do|did|will|can|ca|wo|'re|'m|'ve|'ll|(?:is|are|was|has|have|does|do|did|wo|ca)nt)$/;

/**
 * Tags a clause. A hidden title is one proper noun. The words are divided here, because how the tagger divides
 * "Ann's" depends on what it has read before.
 */
export function wordsOf(clause: string): Word[] {
  const tokens = [...clause.matchAll(TOKEN)];
  const readable = tokens.map(([token]) => standInFor(token));
  const tagger = nlp();
  const document = tagger.readDoc(readable.join(" "));
  const pieces = document.tokens().out();
  const tags = document.tokens().out(tagger.its.pos);
  let piece = 0;
  return tokens.map(({ 0: text, index: start }, position) => {
    const standIn = readable[position] ?? text;
    const guess = tags[piece] ?? "X";
    for (let length = 0; length < standIn.length && piece < pieces.length; piece += 1)
      length += pieces[piece]?.length ?? 0;
    const isKnown = standIn === text && !document.isOOV(standIn.toLowerCase());
    // A word that the tagger has never met is most often the name of a thing: a drug, a tool, a dish.
    const tag = !isKnown && /^[a-z]+$/.test(text) && !/(?:ly|ed|ing|nt)$/.test(text) ? "NOUN" : guess;
    const followsTo = /^(?:switch|listen|drawn|chang)\w* to$/i.test(
      `${readable[position - 2]} ${readable[position - 1]}`,
    );
    // "Running" names a thing, but for "I am running".
    const isPastime =
      /ing$/.test(text) &&
      PASTIME.test(stem(text.toLowerCase())) &&
      !/^(?:'m|am|was|is|been|'re|are|'s)$/.test(readable[position - 1] ?? "");
    return {
      text,
      lower: text.toLowerCase(),
      tag: (followsTo || isPastime) && tag === "VERB" ? "NOUN" : tag,
      start,
      end: start + text.length,
      isKnown,
    };
  });
}

/** A word that the tagger reads in one piece, and tags as the token should be. */
function standInFor(token: string): string {
  if (TITLE.test(token)) return "Zed";
  if (/^\d/.test(token)) return "2";
  if (/^(?:[a-z']{1,30}|[!-~])$/i.test(token)) return token;
  if (!/\p{L}/u.test(token)) return "*";
  return /^\p{Lu}/u.test(token) ? "Zed" : "widget";
}

/** The position of the verb that follows a subject, or -1 in a fragment. */
export function mainVerbAt(words: Word[]): number {
  const tagged = words.findIndex((word, index) => {
    const before = words[index - 1];
    if (!before || !word.isKnown || /^(?:to|the|an?|my|our)$/.test(before.lower)) return false;
    if (word.lower === "'s")
      return (
        before.tag === "PRON" ||
        /^(?:my|our)$/.test(words[index + 1]?.lower ?? "") ||
        /^(?:DET|ADP|ADV|NUM|VERB|AUX)$/.test(words[index + 1]?.tag ?? "")
      );
    return FINITE.test(word.lower) || (/^(?:VERB|AUX)$/.test(word.tag) && !word.lower.endsWith("ing"));
  });
  if (tagged !== -1) return tagged;
  // The tagger takes many verbs for plurals or adjectives: "my flight lands at 9", "Ann retired in May".
  return words.findIndex(
    (word, index) =>
      word.isKnown &&
      /^[a-z]+(?:[^su']s|ed)$/.test(word.text) &&
      /^(?:NOUN|PROPN)$/.test(words[index - 1]?.tag ?? "") &&
      /^(?:my|our|the)$|^\p{Lu}/u.test(words[0]?.text ?? "") &&
      /^(?:ADP|DET|NUM|PROPN|NOUN|SYM|ADV|ADJ)$/.test(words[index + 1]?.tag ?? "") &&
      !/^(?:of|like|with|about)$/.test(words[index + 1]?.lower ?? ""),
  );
}
