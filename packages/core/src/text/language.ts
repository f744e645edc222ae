// Whether a text is English, by a vote of its words. The models read nothing else.
import { tag } from "./tag.js";
import { isTagged, type Token } from "./token.js";
import { piecesOf } from "./tokenizer.js";
import { wordSet } from "./word-lists.js";

/** Frequent short words of other languages in the Latin script, none of which is common in English. */
const FOREIGN_WORDS = wordSet(`
  el la los las del de en es un una y que por para mi yo estoy está tengo vivo ya su al muy ahora
  der das dem ein eine einen ich ist und nicht mein meine mit wurde sind auf für von zu bei habe jetzt wir kein
  le les des du une je est et pas mon ma mes dans avec suis nous à au sur ne chez
  il di che è sono mio mia ho della nel gli più eu meu minha não uma em com é sou da na tenho moro
  het een ik niet mijn zijn voor jag är och inte att på jeg er det ikke og jest nie się mam mój w z
  bir ve bu benim için değil saya yang dan tidak adalah ini olen ei ja minun tôi là của không ang ng ako`);
/** English has these too, so they count as foreign only beside another word that it lacks. */
const SHARED_WORDS = wordSet("soy per van pour die con den ai");
const OTHER_SCRIPT = /[^\p{Script=Latin}\P{L}]/u;

/** English has to outvote listed foreign words by this much, and may be outvoted this far by words that nobody knows. */
const LEAD_OVER_FOREIGN = 1.5;
const LAG_BEHIND_UNKNOWN = 3;
/** A listed word of another language counts for two, and any other word that English lacks for one. */
const SIGNS_OF_A_LANGUAGE = 3;

/** Names and numbers say nothing of the language. English words of grammar count double, unless they are very short. */
function votesOf(tokens: readonly Token[]): Record<"english" | "foreign" | "unknown", number> {
  let [english, foreign, unknown, shared] = [0, 0, 0, 0];
  for (const [at, token] of tokens.entries()) {
    if (token.pos === "PUNCT" || /\d/.test(token.lower) || (token.isName && at > 0)) continue;
    const isGrammar = isTagged(token, "AUX", "DET", "ADP", "PRON") && token.lower.length > 2;
    if (FOREIGN_WORDS.has(token.lower) || OTHER_SCRIPT.test(token.lower)) foreign += 1;
    else if (SHARED_WORDS.has(token.lower)) shared += 1;
    else if (token.isKnown) english += isGrammar ? 2 : 1;
    else if (!token.isName && token.pos !== "POSS") unknown += 1;
  }
  return { english, foreign: foreign + unknown > 0 ? foreign + shared : 0, unknown };
}

export function isEnglish(tokens: readonly Token[]): boolean {
  const { english, foreign, unknown } = votesOf(tokens);
  const isLabelledName = foreign + unknown === 0 && tokens.some(({ pos }) => pos === "PUNCT");
  return isLabelledName || (english > LEAD_OVER_FOREIGN * foreign && english * LAG_BEHIND_UNKNOWN > unknown);
}

/** More than not being English: a lone "ya" is a yes, and a word that English lacks may name a drug or a tool. */
export function isAnotherLanguage(text: string): boolean {
  const tokens = tag(piecesOf(text));
  const { foreign, unknown } = votesOf(tokens);
  const hasEnoughSigns = OTHER_SCRIPT.test(text) || 2 * foreign + unknown >= SIGNS_OF_A_LANGUAGE;
  return hasEnoughSigns && !isEnglish(tokens);
}
