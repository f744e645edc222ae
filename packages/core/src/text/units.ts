import { phraseGroups } from "./word-lists.js";

/** Each dimension's units, by their size in its base unit. */
const SIZES: Record<string, Record<string, number>> = {
  duration: {
    "ms millisecond": 0.001,
    "s sec second": 1,
    "min minute": 60,
    "h hr hour": 3600,
    "d day night": 86_400,
    "wk week": 604_800,
    fortnight: 1_209_600,
    "mo month": 2_629_800,
    "yr year": 31_557_600,
    decade: 315_576_000,
  },
  mass: {
    "mcg µg ug microgram": 1e-6,
    "mg milligram": 0.001,
    "g gram": 1,
    "kg kilo kilogram": 1000,
    "oz ounce": 28.35,
    lb: 453.59,
    stone: 6350.3,
    "ton tonne": 1e6,
  },
  length: {
    "mm millimetre millimeter": 0.001,
    "cm centimetre centimeter": 0.01,
    "m metre meter": 1,
    "km kilometre kilometer": 1000,
    "inch inche": 0.0254,
    "ft foot feet": 0.3048,
    "yd yard": 0.9144,
    "mi mile": 1609.34,
  },
  volume: { "ml millilitre milliliter": 0.001, "l litre liter": 1, pint: 0.568, gallon: 3.785 },
  data: {
    byte: 1,
    "kb kib kilobyte": 1e3,
    "mb mib megabyte": 1e6,
    "gb gib gi gig gigabyte": 1e9,
    "tb tib terabyte": 1e12,
  },
  bandwidth: { kbps: 1e3, "mbps mbit": 1e6, "gbps gbit": 1e9 },
  speed: { "kph kmh": 1, mph: 1.609 },
  share: { "% percent pct": 1 },
  degrees: { "° degree": 1 },
  celsius: { "°c celsius": 1 },
  fahrenheit: { "°f fahrenheit": 1 },
  repetition: { "x time": 1 },
};

export const UNITS: ReadonlyMap<string, { dimension: string; size: number }> = new Map(
  Object.entries(SIZES).flatMap(([dimension, sizes]) =>
    Object.entries(sizes).flatMap(([names, size]) =>
      names.split(" ").map((name) => [name, { dimension, size }] as const),
    ),
  ),
);

export const CURRENCIES = phraseGroups({
  usd: "$, usd, dollar, buck",
  eur: "€, eur, euro",
  gbp: "£, gbp, quid, pound",
  jpy: "¥, jpy, yen",
  inr: "₹, inr, rupee",
  chf: "chf, franc",
  cad: "cad",
  aud: "aud",
});

export const MULTIPLIERS: ReadonlyMap<string, number> = new Map(
  Object.entries({
    dozen: 12,
    hundred: 100,
    k: 1e3,
    thousand: 1e3,
    grand: 1e3,
    million: 1e6,
    mil: 1e6,
    mn: 1e6,
    billion: 1e9,
    bn: 1e9,
  }),
);

const counted = (list: string, first: number, step: number) =>
  list.split(" ").map((word, i) => [word, first + i * step] as const);

export const NUMBER_WORDS: ReadonlyMap<string, number> = new Map([
  ...counted(
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen",
    0,
    1,
  ),
  ...counted("twenty thirty forty fifty sixty seventy eighty ninety", 20, 10),
]);

export const ORDINAL_WORDS: ReadonlyMap<string, number> = new Map(
  counted("first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth", 1, 1),
);

export const MONTHS: ReadonlyMap<string, number> = new Map([
  ...counted("january february march april may june july august september october november december", 1, 1),
  ...counted("jan feb mar apr may jun jul aug sep oct nov dec", 1, 1),
  ["sept", 9],
]);

export const WEEKDAYS: ReadonlyMap<string, number> = new Map([
  ...counted("sunday monday tuesday wednesday thursday friday saturday", 0, 1),
  ...Object.entries({ mon: 1, tue: 2, tues: 2, thu: 4, thur: 4, thurs: 4, fri: 5 }),
]);

/** Words before a number that make it a rough one, or one end of a range. */
export const HEDGES = phraseGroups({
  rough: "about, around, roughly, approximately, nearly, almost, circa",
  above: "over, above, more than, at least",
  below: "under, below, less than, fewer than, at most",
});
