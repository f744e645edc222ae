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

const TITLES = new RegExp(TITLE, "g");
const FINITE = /^(?:is|are|was|were|am|has|have|had|does|do|did|will|can|ca|wo|'re|'m|'ve|'ll)$/;

/** Tags a clause. A hidden title is one proper noun. */
export function wordsOf(clause: string): Word[] {
  const tagger = nlp();
  // The stand-in is as long as a hidden title, so offsets hold.
  const readable = clause.replace(TITLES, "Zed");
  const document = tagger.readDoc(readable);
  const tags = document.tokens().out(tagger.its.pos);
  let end = 0;
  return document
    .tokens()
    .out()
    .map((token, index) => {
      const start = Math.max(end, readable.indexOf(token, end));
      end = start + token.length;
      const text = clause.slice(start, end);
      const lower = token.toLowerCase();
      return {
        text,
        lower,
        tag: text === token ? (tags[index] ?? "X") : "PROPN",
        start,
        end,
        isKnown: !document.isOOV(lower),
      };
    });
}

/** The position of the verb that follows a subject, or -1 in a fragment. */
export function mainVerbAt(words: Word[]): number {
  const tagged = words.findIndex((word, index) => {
    const before = words[index - 1];
    if (!before || !word.isKnown || /^(?:to|the|an?|my|our|-)$/.test(before.lower)) return false;
    if (word.lower === "'s")
      return before.tag === "PRON" || /^(?:DET|ADP|ADV|NUM|VERB|AUX)$/.test(words[index + 1]?.tag ?? "");
    return FINITE.test(word.lower) || (/^(?:VERB|AUX)$/.test(word.tag) && !word.lower.endsWith("ing"));
  });
  if (tagged !== -1) return tagged;
  // The tagger takes many verbs in -s for plurals: "my flight lands at 9".
  return words.findIndex(
    (word, index) =>
      word.isKnown &&
      /^[a-z]+[^su']s$/.test(word.text) &&
      /^(?:NOUN|PROPN)$/.test(words[index - 1]?.tag ?? "") &&
      /^(?:my|our|the)$|^\p{Lu}/u.test(words[0]?.text ?? "") &&
      /^(?:ADP|DET|NUM|PROPN|NOUN|SYM)$/.test(words[index + 1]?.tag ?? "") &&
      !/^(?:of|like|with|about)$/.test(words[index + 1]?.lower ?? ""),
  );
}
