// The words of a question that a chain of facts has to account for.
import { type Senses, sensesOf } from "../../claims/relation/senses.js";
import type { Kind } from "../../claims/relation/tables/entry.js";
import { NEUTRAL_WORDS, OFFICE_NOUNS } from "../../claims/relation/tables/words.js";
import { conceptFor, thesaurus, wordKey } from "../../claims/relation/thesaurus.js";
import { FUNCTION_WORDS, QUESTION_WORDS } from "../../text/function-words.js";
import { isPastForm } from "../../text/stems.js";
import { wordSet } from "../../text/word-lists.js";

export interface Cue {
  /** Its place among the question's words. */
  index: number;
  word: string;
  key: string;
  weight: number;
  senses: Senses;
  /** The class of thing that it names, as "city" does. */
  kind: Kind | undefined;
  /** A name, or a link in "the R of X" or "X's R": without it the question is another question. */
  essential: boolean;
  proper: boolean;
  /** How often the same role has been named before it. "The manager of Tom's manager" takes two links. */
  repeats: number;
  /** A link may use it, and none has to. */
  padding: boolean;
}

/** How much of a question each sort of word is. */
export const WEIGHTS = { padding: 0.15, kind: 0.5, unknown: 0.7, known: 1 };
/** From here on a word is taken for another word for a noun. */
const SYNONYM = 0.8;

const PADDING = wordSet(`name named called type kind sort tell remind remember recall know known exactly again now today
  nowadays days usually really actually specific particular main primary serve serves served serving act acts hold holds
  held holding title considered recognised recognized regarded responsible associated connected related linked
  affiliated belong belongs belonged located situated found used use uses receive received take took takes get got go
  goes went come comes came make makes made many much one ones thing original according part fall falls previous
  previously formerly don doesn didn isn user`);

/** Words that only introduce an office or a name: "the post of treasurer", "the TV series Lost". */
function introduces(words: string[], capitalised: boolean[], senses: Senses[], at: number): boolean {
  const word = words[at] ?? "";
  if (OFFICE_NOUNS.has(word) && words[at + 1] === "of") return !capitalised[at + 2] && Boolean(senses[at + 2]?.size);
  if (senses[at]?.size !== 0 || isPastForm(word)) return false;
  const isCommon = (place: number): boolean => !capitalised[place] && !FUNCTION_WORDS.has(words[place] ?? "the");
  const opensPair = words[at - 1] === "the" && isCommon(at + 1) && capitalised[at + 2] === true;
  const endsLabel =
    (words[at - 1] === "the" || words[at - 2] === "the") && isCommon(at) && capitalised[at + 1] === true;
  return opensPair || endsLabel;
}

/** "Language" names a link as well as a class. */
export const namesOnlyClass = (kind: Kind | undefined): kind is Kind => kind !== undefined && kind !== "language";

export function cuesOf(words: string[], capitalised: boolean[]): Cue[] {
  const keys = words.map(wordKey);
  const allSenses = sensesOf(keys);
  const cues: Cue[] = [];
  for (const [index, senses] of allSenses.entries()) {
    const [word, key] = [words[index] as string, keys[index] as string];
    if (FUNCTION_WORDS.has(word)) continue;
    const kind = thesaurus().kinds.get(key);
    const isListed = !capitalised[index] && (PADDING.has(word) || NEUTRAL_WORDS.has(word));
    const padding = isListed || introduces(words, capitalised, allSenses, index);
    const proper = capitalised[index] === true && !padding;
    const isOwned = ["s", "my", "our"].includes(words[index - 1] ?? "") && !QUESTION_WORDS.has(words[index - 2] ?? "");
    const isRole = (isOwned || words[index + 1] === "of") && !proper && !padding && !namesOnlyClass(kind);
    let weight = senses.size > 0 || proper ? WEIGHTS.known : WEIGHTS.unknown;
    if (namesOnlyClass(kind)) weight = WEIGHTS.kind;
    if (padding) weight = WEIGHTS.padding;
    const repeats = isRole ? cues.filter((cue) => cue.essential && !cue.proper && cue.key === key).length : 0;
    cues.push({ index, word, key, weight, senses, kind, padding, proper, essential: proper || isRole, repeats });
  }
  return cues;
}

/** Whether the cue is the word with this `wordKey`, or means the same. */
export function mentions(cue: Cue, key: string, least = SYNONYM): boolean {
  return cue.key === key || (cue.senses.get(conceptFor("nouns", key)?.id ?? "")?.weight ?? 0) >= least;
}
