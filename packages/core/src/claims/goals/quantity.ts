import { CURRENCIES, NUMBER_WORDS, UNITS } from "../lexicon/units.js";
import { numberless } from "../phrases.js";
import { FRAMING, OCCASIONS } from "./lexicon.js";

export interface Quantity {
  /** In the unit's base size, so that 2 hours equals 120 minutes. */
  amount: number;
  unit: string;
  /** The words that give the amount and its unit. */
  written: string;
}

const TIMES: ReadonlyMap<string, number> = new Map([
  ["once", 1],
  ["twice", 2],
]);
const CLOCK = "(?<hour>\\d{1,2})(?:[:.](?<minute>\\d\\d))? ?(?<half>[ap]m)\\b";
const COUNT = `(?<digits>\\d+(?:,\\d{3})*(?:\\.\\d+)?|(?:${[...NUMBER_WORDS.keys(), ...TIMES.keys()].join("|")})\\b)(?<thousands>k\\b)?`;
const AMOUNT = `(?<currency>[$€£¥₹])?${COUNT}(?![\\d:-])(?: ?(?<next>[a-z]+|[€$%]))?`;
const QUANTITY = new RegExp(`(?<![\\w.,:-])(?:${CLOCK}|${AMOUNT})`, "gi");
const ABOUT_WEIGHT = /\b(?:los|gain|weigh|lift|bench|squat|deadlift|down to)/i;
/** "My step goal is 8,000" names its unit before the number. */
const UNIT_FIRST = /\b(step|calorie|page|word|book)s? (?:count )?(?:goal|target|limit|to)/i;
const COUNTED_OCCASIONS = /^ (?:sessions?|visits?)\b/i;

export function quantitiesIn(text: string): RegExpExecArray[] {
  return [...text.matchAll(QUANTITY)];
}

export function isMoney(unit: string): boolean {
  return CURRENCIES.get(unit) === unit;
}

/** Reads one of the quantities that were found in a statement. */
export function measure(match: RegExpExecArray): Quantity {
  const { hour, minute = "0", half = "", currency, digits = "", thousands = "", next = "" } = match.groups ?? {};
  const [whole] = match;
  if (hour) {
    const hours = (Number(hour) % 12) + (/p/i.test(half) ? 12 : 0);
    return { amount: hours * 60 + Number(minute), unit: "o'clock", written: whole };
  }
  const bare = `${currency ?? ""}${digits}${thousands}`;
  const times = TIMES.get(digits.toLowerCase());
  if (times) return { amount: times, unit: "occasion", written: bare };
  const count = (NUMBER_WORDS.get(digits.toLowerCase()) ?? Number(digits.replaceAll(",", ""))) * (thousands ? 1000 : 1);
  const noun = next.toLowerCase();
  const singular = noun.replace(/(?<=..)s$/, "");
  // Pounds are weight when they are lost or gained.
  const money = ABOUT_WEIGHT.test(match.input) && !currency ? undefined : CURRENCIES.get(currency ?? singular);
  if (money) return { amount: count, unit: money, written: currency ? bare : whole };
  if (OCCASIONS.has(noun) && !/^(?:day|night)/.test(noun)) return { amount: count, unit: "occasion", written: whole };
  const after = match.input.slice(match.index + whole.length);
  if (OCCASIONS.has(noun) && /^ (?:a|per|each|every) /i.test(after))
    return { amount: count, unit: "occasion", written: whole };
  const known = UNITS.get(singular === "pound" ? "lb" : singular);
  if (known) return { amount: count * known.size, unit: known.dimension, written: whole };
  if (COUNTED_OCCASIONS.test(after)) return { amount: count, unit: "occasion", written: bare };
  if (/^k?cal(?:orie)?$/.test(singular)) return { amount: count, unit: numberless("calorie"), written: whole };
  if (noun !== "" && !FRAMING.has(noun) && !/^(?:every|each|daily|weekly|by)$/.test(noun)) {
    return { amount: count, unit: numberless(noun), written: whole };
  }
  return { amount: count, unit: numberless(UNIT_FIRST.exec(match.input)?.[1]?.toLowerCase() ?? ""), written: bare };
}
