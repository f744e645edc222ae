import { DETERMINERS, NEGATORS } from "../../text/function-words.js";
import { isPause } from "../../text/openers.js";
import { isOneOf, isTagged, type Token } from "../../text/token.js";
import { wordSet } from "../../text/word-lists.js";
import { isAdverb } from "./verb-group.js";

/** A noun phrase or an adjective, with the preposition that leads to it. */
export interface Phrase {
  /** Empty for an object or a complement. */
  preposition: string;
  /** All that follows the preposition. */
  tokens: Token[];
  /** Those of them that carry meaning. */
  words: Token[];
  /** It stands before the subject, as in "At work I use Go". */
  isFronted: boolean;
}

/** The tagger calls these conjunctions or adverbs, but they lead to a phrase as a preposition does. */
const ALSO_PREPOSITIONS = wordSet("when whenever while until since than where who which except per without despite");
const OF_OCCASIONS = wordSet("when whenever while during except");
/** Settings and recurring times, to which a habit or a rule is often limited. */
const SETTINGS =
  wordSet(`work home office school personal side hobby fun weekday weekend workday morning afternoon evening
  night breakfast lunch dinner summer winter spring autumn holiday trip travel production staging development`);
/** Two statements of one fact may differ in these. */
const FILLERS =
  wordSet(`user now currently again anymore instead too also still just already recently lately really very
  quite actually usually normally mostly always only especially finally here there then please`);

export function carriesMeaning(token: Token): boolean {
  if (token.isName || token.measure) return true;
  const isGrammar = isTagged(token, "DET", "POSS", "PUNCT", "AUX", "ADP", "CCONJ", "SCONJ", "PRON", "PART", "INTJ");
  const isFiller =
    FILLERS.has(token.lower) || NEGATORS.has(token.lower) || (token.pos === "ADV" && token.lower.includes(" "));
  return !isFiller && (!isGrammar || (!token.isKnown && !isTagged(token, "PUNCT", "POSS")));
}

/** "User's" is `own`, as "my" is. */
export function determinerOf(tokens: readonly Token[]): "indefinite" | "definite" | "theirs" | "own" | undefined {
  const words = tokens.filter((token) => !isAdverb(token));
  const user = words.slice(0, 2).findIndex(({ lower }) => lower === "user");
  return user >= 0 && isTagged(words[user + 1], "POSS") ? "own" : DETERMINERS.get(words[0]?.lower ?? "");
}

const isDayOrHour = (token: Token | undefined): boolean => ["date", "clock"].includes(token?.measure?.dimension ?? "");

/** The preposition of the phrase that this token opens, if it opens one; empty if the token is that phrase's first word. */
function opensPhrase(token: Token, current: Phrase): string | undefined {
  if (token.pos === "ADP" || ALSO_PREPOSITIONS.has(token.lower)) return token.lower;
  if (isPause(token) || isOneOf(token, "(")) return ",";
  if (isOneOf(token, "not") && (current.words.length > 0 || current.preposition === ",")) return "instead of";
  if (current.words.length === 0 || isTagged(current.tokens.at(-1), "CCONJ")) return undefined;
  if (isOneOf(token, "called", "named")) return "called";
  if (isOneOf(token, "every", "each")) return "every";
  return token.pos === "DET" || (isDayOrHour(token) && !isDayOrHour(current.words.at(-1))) ? "" : undefined;
}

export function phrasesOf(tokens: readonly Token[], isFronted = false): Phrase[] {
  const phrases: Phrase[] = [{ preposition: "", tokens: [], words: [], isFronted }];
  for (const token of tokens) {
    const preposition = opensPhrase(token, phrases.at(-1) as Phrase);
    if (preposition !== undefined) phrases.push({ preposition, tokens: [], words: [], isFronted });
    if (preposition) continue;
    const current = phrases.at(-1) as Phrase;
    current.tokens.push(token);
    if (carriesMeaning(token)) current.words.push(token);
  }
  return phrases.filter(({ words }) => words.length > 0);
}

/** A phrase that limits its clause to some occasions: "when travelling", "on Mondays", "at work". */
export function isSetting({ preposition, words, isFronted }: Phrase): boolean {
  if (OF_OCCASIONS.has(preposition)) return true;
  const [first] = words;
  if (first && words.every(({ measure }) => measure)) {
    return first.measure?.fields.weekday !== undefined && (isFronted || first.lower.endsWith("s"));
  }
  const mayLimit = !["", ",", "to", "from", "of", "as"].includes(preposition);
  return isFronted || (mayLimit && words.some(({ lower }) => SETTINGS.has(lower.replace(/s$/, ""))));
}
