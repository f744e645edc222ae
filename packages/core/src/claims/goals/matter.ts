import { numberless } from "../phrases.js";
import { FRAMING, IMPLIED, SAME_MATTER } from "./lexicon.js";

/** The words of a phrase that say what is measured, without those that the unit implies. Sorted. */
export function matterIn(phrase: string, unit: string): string[] {
  const implied = Object.hasOwn(IMPLIED, unit) ? IMPLIED[unit] : undefined;
  const words = (phrase.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [])
    .filter((word) => !FRAMING.has(word) && !implied?.has(word))
    .map((word) => numberless(SAME_MATTER.get(word) ?? word))
    .filter((word) => word !== unit);
  return [...new Set(words.map(stem))].sort();
}

/** "Saving", "savings" and "save" name one thing. */
export function stem(word: string): string {
  return word.length > 5
    ? word.replace(/(?:([^aeiouls])\1|(.))ing$/, "$1$2").replace(/e$/, "")
    : word.replace(/e$/, "");
}
