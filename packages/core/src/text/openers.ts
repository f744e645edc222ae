import { isOneOf, type Token } from "./token.js";
import { phraseList, wordSet } from "./word-lists.js";

const OPENERS: ReadonlySet<string> = new Set(
  phraseList(`ok, okay, oh, ah, um, hmm, hey, hi, well, so, and, but, btw, by the way, fyi, anyway, actually, honestly,
    basically, please, pls, yes, yeah, yep, nope, sorry, oops, thanks, lol, sadly, unfortunately, also, finally`),
);
/** These have other uses, and are openers only before a pause. */
const OPENERS_BEFORE_PAUSE = wordSet("no wait update note reminder correction");

/** How many tokens at the start are openers such as "ok so" or "Correction:", which say nothing of the fact. */
export function openerLength(tokens: readonly Token[]): number {
  const isOpener = ({ pos, lower }: Token, at: number): boolean =>
    pos === "PUNCT" || OPENERS.has(lower) || (OPENERS_BEFORE_PAUSE.has(lower) && isPause(tokens[at + 1]));
  const length = tokens.findIndex((token, at) => !isOpener(token, at));
  return length === -1 ? tokens.length : length;
}

export const isPause = (token: Token | undefined): boolean => isOneOf(token, ",", ":", "—", "–", "-");
