import type { StatementPair } from "../models/ports.js";

const THIRD_PERSON = /\b(?:the )?user\b/i;
const IRREGULAR: Readonly<Record<string, string>> = {
  is: "am",
  has: "have",
  does: "do",
  "isn't": "am not",
  "hasn't": "haven't",
  "doesn't": "don't",
  was: "was",
};

function firstPerson(verb: string): string {
  if (Object.hasOwn(IRREGULAR, verb)) return IRREGULAR[verb] as string;
  return verb.replace(/ies$/, "y").replace(/(?<=ch|sh|ss|x|o)es$|(?<!s)s$/, "");
}

function asSpeaker(text: string): string {
  return text
    .replace(/\b(?:the )?user['’]s\b/gi, "my")
    .replace(
      /^(?:the )?user ((?:now|no longer|never|still|also|always|\w+ly) )?([a-z']+)/i,
      (_, adverb = "", verb: string) => `I ${adverb}${firstPerson(verb)}`,
    );
}

/** An inference model takes "I" and "User" for two people, so both statements are put in the first person. */
export function inOneVoice(older: string, newer: string): StatementPair {
  return THIRD_PERSON.test(older) || THIRD_PERSON.test(newer)
    ? { older: asSpeaker(older), newer: asSpeaker(newer) }
    : { older, newer };
}
