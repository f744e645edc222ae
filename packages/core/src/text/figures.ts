// Reads "79kg", "about 5k dollars", "twelve" or "v2.1".
import { type Found, isOneOf, isTagged, type Measure, type Token } from "./token.js";
import { CURRENCIES, HEDGES, MULTIPLIERS, NUMBER_WORDS, ORDINAL_WORDS, UNITS } from "./units.js";

/** A number, before any unit that stands apart from it. */
interface Numeral {
  value: number;
  length: number;
  /** A currency's sign before it, or a unit or multiplier written onto its end. */
  symbol?: string;
  suffix?: string;
}

const NUMERAL = /^(?<symbol>[$€£¥₹])?(?<digits>[-+]?(?:\d{1,3}(?:,\d{3})+|\d+)(?:\.\d+)?)-?(?<suffix>[a-zµ%°]+)?$/;
const ORDINAL = /^(\d+)(?:st|nd|rd|th)$/;
const VERSION = /^(?:v\d+(?:\.\d+)*|\d+(?:\.\d+){2,})$/;
/** With no unit, a zero that a number would lose marks a label: version 3.10 as against 3.1. */
const VERSION_WITH_ZERO = /^\d+\.\d+0$/;
/** The postcode 02134, a phone number, or more digits than a count has. */
const CODE = /^(?:0\d|\+|\d{10})/;
const MILLIONS = /^[\d.]+M$/;
/** A room or a seat, such as 4D, as opposed to 5K or 2L. */
const LETTERED = /^\d+[A-JN-Z]$/;

function withUnit(value: number, word = ""): Measure | undefined {
  const name = UNITS.has(word) || word.length <= 2 ? word : word.replace(/s$/, "");
  const currency = CURRENCIES.get(name);
  if (currency) return { dimension: "money", fields: { value }, unit: currency };
  const unit = UNITS.get(name);
  return unit && { dimension: unit.dimension, fields: { value: value * unit.size }, unit: String(unit.size) };
}

function versionOf(lower: string): Found {
  const parts = lower.replace("v", "").split(".").map(Number);
  return { measure: { dimension: "version", fields: Object.fromEntries(parts.entries()) }, length: 1 };
}

/** "A thousand" and "for a week" count, but "50 a week" is a rate. */
function isArticleForOne(tokens: readonly Token[], at: number): boolean {
  const next = tokens[at + 1]?.lower ?? "";
  if (!isOneOf(tokens[at], "a", "an")) return false;
  const isLength = UNITS.get(next)?.dimension === "duration" && isTagged(tokens[at - 1], "ADP", "AUX", "VERB");
  return MULTIPLIERS.has(next) || (isLength && !isTagged(tokens[at + 2], "NOUN"));
}

function inWords(tokens: readonly Token[], at: number): Numeral | undefined {
  if (isArticleForOne(tokens, at)) return { value: 1, length: 1 };
  const [word = "", joined] = (tokens[at] as Token).lower.split("-");
  const value = NUMBER_WORDS.get(word);
  if (value === undefined) return undefined;
  if (joined !== undefined) {
    const units = NUMBER_WORDS.get(joined);
    return units === undefined ? { value, length: 1, suffix: joined } : { value: value + units, length: 1 };
  }
  const isPronoun = word === "one" && (isOneOf(tokens[at + 1], "of") || isTagged(tokens[at - 1], "DET", "ADJ"));
  if (isPronoun) return undefined;
  const units = value >= 20 ? NUMBER_WORDS.get(tokens[at + 1]?.lower ?? "") : undefined;
  return units !== undefined && units < 10 ? { value: value + units, length: 2 } : { value, length: 1 };
}

/** Takes in "k", "thousand" and the like. After a currency's sign, "m" is a million and no metre. */
function multiplied(tokens: readonly Token[], at: number, numeral: Numeral): Numeral {
  const { value, length, symbol, suffix } = numeral;
  const word = suffix ?? tokens[at + length]?.lower ?? "";
  const factor = MULTIPLIERS.get(symbol && word === "m" ? "million" : word);
  if (!factor) return numeral;
  return multiplied(tokens, at, { value: value * factor, length: suffix ? length : length + 1, symbol });
}

function measured(tokens: readonly Token[], at: number, numeral: Numeral): Found | undefined {
  const { value, length, symbol, suffix } = multiplied(tokens, at, numeral);
  if (symbol ?? suffix) {
    const measure = withUnit(value, symbol ?? suffix);
    return measure && { measure, length };
  }
  const [unit, next] = [tokens[at + length], tokens[at + length + 1]];
  const measure = withUnit(value, unit?.lower);
  if (!measure) return { measure: { dimension: "count", fields: { value } }, length };
  const scale = measure.dimension === "degrees" && isOneOf(next, "celsius", "fahrenheit");
  if (scale) return { measure: withUnit(value, next?.lower) as Measure, length: length + 2 };
  const isAge = isOneOf(unit, "year", "years") && isOneOf(next, "old");
  if (isAge) return { measure: { dimension: "count", fields: { value }, unit: "age" }, length: length + 2 };
  return { measure, length: length + 1 };
}

function exactAmount(tokens: readonly Token[], at: number): Found | undefined {
  const { lower, text } = tokens[at] as Token;
  if (MILLIONS.test(text))
    return measured(tokens, at, { value: Number.parseFloat(text), length: 1, suffix: "million" });
  if (LETTERED.test(text)) return undefined;
  if (VERSION.test(lower)) return versionOf(lower);
  const place = ORDINAL.exec(lower)?.[1] ?? ORDINAL_WORDS.get(lower);
  if (place !== undefined) return { measure: { dimension: "ordinal", fields: { value: Number(place) } }, length: 1 };

  const { symbol, digits, suffix } = NUMERAL.exec(lower)?.groups ?? {};
  const numeral = digits
    ? { value: Number(digits.replaceAll(",", "")), length: 1, symbol, suffix }
    : inWords(tokens, at);
  const found = numeral && measured(tokens, at, numeral);
  const isBare = digits !== undefined && !suffix && found?.length === 1 && found.measure.dimension === "count";
  if (isBare && VERSION_WITH_ZERO.test(digits)) return versionOf(digits);
  return isBare && CODE.test(digits) ? undefined : found;
}

export function amountAt(tokens: readonly Token[], at: number): Found | undefined {
  const hedge = HEDGES.get((tokens[at] as Token).lower);
  if (!hedge || at + 1 === tokens.length) return exactAmount(tokens, at);
  const found = exactAmount(tokens, at + 1);
  return found && { measure: { ...found.measure, hedge }, length: found.length + 1 };
}
