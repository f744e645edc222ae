import { CURRENCIES, HEDGES, MULTIPLIERS, NUMBER_WORDS, ORDINAL_WORDS, UNITS } from "../lexicon/units.js";
import type { Measure, Token } from "./token.js";

/** A measure that begins at some token, and how many tokens it takes. */
export interface Found {
  measure: Measure;
  length: number;
}

const NUMERAL = /^([$€£¥₹])?([-+]?(?:\d{1,3}(?:,\d{3})+|\d+)(?:\.\d+)?)-?([a-zµ%°]+)?$/;
const VERSION_WITH_ZERO = /^\d+\.\d+0$/;
/** Also a run of more digits than a count has, or than a float can hold. */
const CODE = /^(?:0\d|\+|\d{10})/;
const REPETITIONS: Readonly<Record<string, number>> = { once: 1, twice: 2 };

const singular = (word: string) => (word.length > 2 ? word.replace(/s$/, "") : word);

function spelled(tokens: readonly Token[], at: number): { value: number; length: number; suffix?: string } | null {
  const [first = "", second] = (tokens[at] as Token).lower.split("-");
  const value = NUMBER_WORDS.get(first);
  const next = tokens[at + 1];
  if (value === undefined) {
    const isOne =
      /^an?$/.test(first) &&
      next &&
      (MULTIPLIERS.has(next.lower) || /^(?:hour|day|week|fortnight|month|year)$/.test(next.lower));
    return (isOne && tokens[at + 2]?.pos !== "NOUN") || (isOne && MULTIPLIERS.has(next.lower))
      ? { value: 1, length: 1 }
      : null;
  }
  // "One" is as often a pronoun.
  if (
    first === "one" &&
    (next?.lower === "of" ||
      tokens[at - 1]?.lower === "number" ||
      (tokens[at - 1] &&
        ((/^(?:DET|ADJ)$/.test(tokens[at - 1]?.pos ?? "") && second === undefined) ||
          (tokens[at - 2]?.pos === "DET" && !next))))
  )
    return null;
  if (second !== undefined && UNITS.has(second)) return { value, length: 1, suffix: second };
  if (second !== undefined)
    return NUMBER_WORDS.has(second) ? { value: value + (NUMBER_WORDS.get(second) ?? 0), length: 1 } : null;
  const units = value >= 20 ? NUMBER_WORDS.get(next?.lower ?? "") : undefined;
  return units !== undefined && units < 10 ? { value: value + units, length: 2 } : { value, length: 1 };
}

function withUnit(value: number, word: string): Measure | null {
  const unit = UNITS.has(word) ? word : singular(word);
  const currency = CURRENCIES.get(unit);
  if (currency) return { dimension: "money", fields: { value }, unit: currency };
  const found = UNITS.get(unit);
  return found ? { dimension: found.dimension, fields: { value: value * found.size }, unit: String(found.size) } : null;
}

function versionOrOrdinal(lower: string): Measure | null {
  const ordinal = /^(\d+)(?:st|nd|rd|th)$/.exec(lower)?.[1] ?? ORDINAL_WORDS.get(lower);
  if (ordinal !== undefined) return { dimension: "ordinal", fields: { value: Number(ordinal) } };
  if (!/^(?:v\d+(?:\.\d+)*|\d+(?:\.\d+){2,})$/.test(lower)) return null;
  return {
    dimension: "version",
    fields: Object.fromEntries(
      lower
        .replace("v", "")
        .split(".")
        .map((part, i) => [i, Number(part)]),
    ),
  };
}

function scaled(
  tokens: readonly Token[],
  at: number,
  start: { value: number; length: number; symbol?: string; suffix?: string },
): Found | null {
  let { value, length, suffix } = start;
  const factor = (word = "") => (start.symbol && word === "m" ? 1e6 : MULTIPLIERS.get(word));
  if (factor(suffix)) [value, suffix] = [value * (factor(suffix) ?? 1), undefined];
  for (; !suffix && factor(tokens[at + length]?.lower); length += 1) value *= factor(tokens[at + length]?.lower) ?? 1;
  const attached = start.symbol ?? suffix;
  if (attached) {
    const measure = withUnit(value, attached);
    return measure && { measure, length };
  }
  const measure = withUnit(value, tokens[at + length]?.lower ?? "");
  const scale = measure?.dimension === "degrees" ? withUnit(value, tokens[at + length + 1]?.lower ?? "") : null;
  if (scale && /^(?:celsius|fahrenheit)$/.test(scale.dimension)) return { measure: scale, length: length + 2 };
  if (measure && tokens[at + length + 1]?.lower === "old" && /^(?:year|yr)/.test(tokens[at + length]?.lower ?? "")) {
    return { measure: { dimension: "count", fields: { value }, unit: "age" }, length: length + 2 };
  }
  return measure ? { measure, length: length + 1 } : { measure: { dimension: "count", fields: { value } }, length };
}

function exactAmount(tokens: readonly Token[], at: number): Found | null {
  const { lower, text } = tokens[at] as Token;
  // "2M" is two million, and "4D" a room.
  if (/^[\d.]+M$/.test(text)) return scaled(tokens, at, { value: Number.parseFloat(text) * 1e6, length: 1 });
  if (/^\d+[A-JN-Z]$/.test(text)) return null;
  if (/^\d+Mi$/.test(text)) return scaled(tokens, at, { value: Number.parseFloat(text), length: 1, suffix: "mib" });
  const other = versionOrOrdinal(lower);
  if (other) return { measure: other, length: 1 };
  const times = Object.hasOwn(REPETITIONS, lower) ? REPETITIONS[lower] : undefined;
  if (times && /ly$|^every/.test(tokens[at + 1]?.word ?? ""))
    return { measure: { dimension: "repetition", fields: { value: times } }, length: 1 };
  const [, symbol, digits, suffix] = NUMERAL.exec(lower) ?? [];
  if (digits === undefined) {
    const words = spelled(tokens, at);
    return words && scaled(tokens, at, words);
  }
  const found = scaled(tokens, at, { value: Number(digits.replaceAll(",", "")), length: 1, symbol, suffix });
  if (found?.measure.dimension !== "count" || found.length > 1 || suffix) return found;
  // With no unit, a zero that a number would lose marks a label: version 3.10 as against 3.1, or the postcode 02134.
  if (VERSION_WITH_ZERO.test(digits)) return { measure: versionOrOrdinal(`v${digits}`) as Measure, length: 1 };
  return CODE.test(digits) ? null : found;
}

/** Reads "79kg", "about 5k dollars", "twelve" or "v2.1". */
export function amountAt(tokens: readonly Token[], at: number): Found | null {
  const feet =
    /^(?:foot|feet|ft)$/.test(tokens[at + 1]?.lower ?? "") && tokens[at + 2] ? exactAmount(tokens, at) : null;
  const inches = feet && exactAmount(tokens, at + 2);
  if (feet && inches?.measure.dimension === "count") {
    const value =
      (feet.measure.fields.value ?? 0) + (inches.measure.fields.value ?? 0) * (UNITS.get("inch")?.size ?? 0);
    return { measure: { ...feet.measure, fields: { value } }, length: feet.length + inches.length };
  }
  const hedge = HEDGES.get((tokens[at] as Token).lower);
  if (!hedge || at + 1 === tokens.length) return exactAmount(tokens, at);
  const found = exactAmount(tokens, at + 1);
  return found && { measure: { ...found.measure, hedge }, length: found.length + 1 };
}
