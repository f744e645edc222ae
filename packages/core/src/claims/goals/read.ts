import { CURRENCIES, NUMBER_WORDS, UNITS } from "../lexicon/units.js";
import { numberless, withPlainQuotes } from "../phrases.js";
import { AIMING, FRAMING, GOAL_NOUNS, IMPLIED, INTENDING, LOWER_BOUNDS, PERIODS, UPPER_BOUNDS } from "./lexicon.js";

/** The user's own goal or limit, with a quantity. Plain data. */
export interface Goal {
  subject: "user";
  /** What is measured, for people to read. */
  attribute: string;
  value: string;
  polarity: "positive";
  /** In the unit's base size, so that 2 hours equals 120 minutes. */
  amount: number;
  unit: string;
  period: string | null;
  bound: "upper" | "lower" | null;
  /** The words that say what is measured. Sorted. */
  matter: string[];
  keys: string[];
  probes: string[];
}

const LONGEST_STATEMENT = 300;
const OWN =
  /^(?:(?:actually|now|so|from now on),? )?(?:i|im|my|(?:the )?user|new (?:goal|target|budget))\b(?!'s \w+'s)/i;
const NOT_HELD =
  /\b(?:used to|no longer|any ?more|if|might|maybe|was|were|last (?:year|month|week)|gave up|dropped|missed|exceeded|met|reached|scored|(?<=\bi (?:just |finally )?)(?:hit|beat)|(?<=\b(?:at|from) )target|not(?! more than| to )|never)\b|n't|\?/i;
const SOMEONE_ELSES = /^my \w+(?:'s| (?:wants|aims|hopes|plans|has|is (?:trying|aiming)))\b/i;
const GOAL = new RegExp(`\\b(?:${GOAL_NOUNS}|${AIMING})\\b`, "gi");
const INTENT = new RegExp(`(?:\\b|(?='))${INTENDING}\\b`, "gi");
const UPPER = new RegExp(`\\b${UPPER_BOUNDS}\\b`, "gi");
const LOWER = new RegExp(`\\b${LOWER_BOUNDS}\\b`, "gi");
const PERIOD_PATTERNS = Object.entries(PERIODS).map(
  ([name, source]) => [name, new RegExp(`(?:\\b|(?=/))(?:${source})\\b`, "gi")] as const,
);
const QUANTITY = new RegExp(
  `(?<![\\w.,:-])([$€£¥₹])?(\\d+(?:,\\d{3})*(?:\\.\\d+)?|(?:${[...NUMBER_WORDS.keys()].join("|")})\\b)(k\\b)?(?![\\d:-])(?: ?([a-z]+|[€$]))?`,
  "gi",
);
/** Why the goal is held. It comes after the quantity and may differ between two tellings of one goal. */
const PURPOSE =
  /,? (?:(?:in order |so as )?to (?:help|save|stay|be|get|keep|feel|boost|improve|increase|build|manage|cut|reduce|lose|eat|maintain|support|free|make|really|better)|so|because|starting|as (?:part|a way)|for (?:my|better|good) (?:\w+ )?(?:health|fitness|finances)|and (?:stay|be|feel|get|save|improve))\b.*/i;
const FORMER_AMOUNT = /,? (?:\(?(?:up|down) from|from|instead of|rather than|not) [$€£¥₹]?\d[\d,.]*k?\)?/gi;

/** Reads a goal or limit that the user holds now; `null` for anything else. */
export function readGoal(statement: string): Goal | null {
  if (statement.length > LONGEST_STATEMENT) return null;
  const text = withPlainQuotes(statement).trim().replace(FORMER_AMOUNT, "");
  if (!OWN.test(text) || NOT_HELD.test(text) || SOMEONE_ELSES.test(text)) return null;
  const quantities = [...text.matchAll(QUANTITY)];
  const [quantity] = quantities;
  if (!quantity) return null;
  const end = quantity.index + quantity[0].length;
  const goal = text.slice(0, end) + text.slice(end).replace(PURPOSE, "");
  // With a second number ("5 km in 25 minutes") there is no telling which one is the goal.
  if (quantities.some((other) => other !== quantity && other.index < goal.length)) return null;

  const period = PERIOD_PATTERNS.find(([, pattern]) => goal.search(pattern) !== -1)?.[0] ?? null;
  const bound = goal.search(LOWER) !== -1 ? "lower" : goal.search(UPPER) !== -1 ? "upper" : null;
  const isIntended = goal.slice(0, quantity.index).search(INTENT) !== -1 && period !== null;
  if (goal.search(GOAL) === -1 && !isIntended) return null;

  const { amount, unit, written } = measure(quantity, goal);
  const matter = matterOf(goal.replace(written, " "), unit);
  if (unit === "" && matter.length === 0) return null;
  const keys = [`goal:${isMoney(unit) ? "money" : unit}|${matter.join(" ")}`];
  const attribute = [...matter, isMoney(unit) ? "money" : unit, "goal"].filter(Boolean).join(" ");
  const value = period ? `${written} a ${period}` : written;
  return {
    subject: "user",
    attribute,
    value,
    polarity: "positive",
    amount,
    unit,
    period,
    bound,
    matter,
    keys,
    probes: keys,
  };
}

export function isMoney(unit: string): boolean {
  return CURRENCIES.get(unit) === unit;
}

function measure(quantity: RegExpExecArray, goal: string): { amount: number; unit: string; written: string } {
  const [whole, currency, digits = "", thousands = "", next = ""] = quantity;
  const count = (NUMBER_WORDS.get(digits.toLowerCase()) ?? Number(digits.replaceAll(",", ""))) * (thousands ? 1000 : 1);
  const bare = `${currency ?? ""}${digits}${thousands}`;
  const noun = next.toLowerCase();
  const singular = noun.replace(/(?<=..)s$/, "");
  // Pounds are weight when they are lost or gained.
  const money = /\b(?:los|gain|weigh|lift)/i.test(goal) && !currency ? undefined : CURRENCIES.get(currency ?? singular);
  if (money) return { amount: count, unit: money, written: currency ? bare : whole };
  const known = UNITS.get(singular === "pound" ? "lb" : singular);
  if (known) return { amount: count * known.size, unit: known.dimension, written: whole };
  if (/^k?cal(?:orie)?$/.test(singular)) return { amount: count, unit: numberless("calorie"), written: whole };
  if (noun !== "" && !FRAMING.has(noun) && !/^(?:every|each|daily|weekly)$/.test(noun)) {
    return { amount: count, unit: numberless(noun), written: whole };
  }
  // "My step goal is 8,000" names its unit before the number.
  const named = /\b(step|calorie|page|word)s? (?:count )?(?:goal|target|limit|to)/i.exec(goal)?.[1];
  return { amount: count, unit: numberless(named?.toLowerCase() ?? ""), written: bare };
}

function matterOf(goal: string, unit: string): string[] {
  const cues = [INTENT, GOAL, LOWER, UPPER, ...PERIOD_PATTERNS.map(([, pattern]) => pattern)];
  const bare = cues.reduce((text, cue) => text.replace(cue, " "), goal).toLowerCase();
  const kind = isMoney(unit) ? "money" : unit;
  const implied = Object.hasOwn(IMPLIED, kind) ? IMPLIED[kind] : undefined;
  const words = (bare.match(/[\p{L}\p{N}]+/gu) ?? []).filter((word) => !FRAMING.has(word) && !implied?.has(word));
  return [
    ...new Set(
      words
        .map(numberless)
        .filter((word) => word !== unit)
        .map(stem),
    ),
  ].sort();
}

/** "Saving", "savings" and "save" measure one thing. */
function stem(word: string): string {
  return word.length > 5
    ? word.replace(/(?:([^aeiouls])\1|(.))ing$/, "$1$2").replace(/e$/, "")
    : word.replace(/e$/, "");
}
