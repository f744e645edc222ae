// What tells one event, or request, from another of the same shape. A fact promoted from both would be true of neither.
import { isFigure, isOneOf, isRelativeDate, isTagged, type Token } from "../text/token.js";

export interface Particulars {
  /** Quantities, dates and codes, which must agree exactly. */
  figures: string;
  /** In the order said, since "Ann paid Bob" is not "Bob paid Ann". */
  names: string[];
  /** A note's other nouns and adjectives. */
  things: string[];
  /** Each name or thing that follows "to" or "from", with that word. */
  directions: Map<string, string>;
  /** A note's verbs and adverbs. */
  doings: string;
}

const VAGUE_DOINGS = ["", "get", "have", "take", "do", "make", "go"];

function directionsIn(words: readonly Token[]): Map<string, string> {
  const directions = new Map<string, string>();
  let direction: string | undefined;
  for (const token of words) {
    if (isOneOf(token, "to", "from")) direction = token.lower;
    else if (direction && (token.isName || isTagged(token, "NOUN", "PROPN"))) directions.set(token.key, direction);
    else if (isTagged(token, "ADP", "VERB", "PUNCT", "CCONJ")) direction = undefined;
  }
  return directions;
}

export function particularsOf(tokens: readonly Token[], isNote: boolean): Particulars {
  // "Today" and "this morning" only say when it was said.
  const words = tokens.filter((token) => !isRelativeDate(token) && token.lower !== "user");
  const keysOf = (isWanted: (token: Token) => boolean): string[] => words.filter(isWanted).map(({ key }) => key);
  const ofNote = (...tags: string[]): string[] => (isNote ? keysOf((token) => isTagged(token, ...tags)) : []);
  return {
    figures: keysOf(isFigure).join(" "),
    names: keysOf((token) => token.isName && !isFigure(token)),
    things: ofNote("NOUN", "PROPN", "ADJ"),
    directions: directionsIn(words),
    doings: [...ofNote("VERB", "ADV"), ...keysOf(({ lower }) => isNote && lower === "not")].join(" "),
  };
}

/** Whether `a` names nothing that `b` lacks, and so is true of both. */
export function isWithin(a: Particulars, b: Particulars): boolean {
  const keepsOrder = b.names.filter((name) => a.names.includes(name)).join() === a.names.join();
  return keepsOrder && a.things.every((thing) => b.things.includes(thing));
}

/** One may say more than the other, but not something else. */
export function agree(a: Particulars, b: Particulars): boolean {
  const goSameWay = [...a.directions].every(([key, direction]) => (b.directions.get(key) ?? direction) === direction);
  return a.figures === b.figures && goSameWay && (isWithin(a, b) || isWithin(b, a));
}

/** A verb such as "get" is vague: it can stand for many others. */
export function compareDoings(a: Particulars, b: Particulars): "same" | "vague" | "other" {
  if (a.doings === b.doings) return "same";
  return [a, b].some(({ doings }) => VAGUE_DOINGS.includes(doings)) ? "vague" : "other";
}
