// What sort of thing a value is, where its form or the runtime's own lists of names can tell.
import { KINDS } from "../../claims/kinds.js";
import type { Kind } from "../../claims/relation/tables/entry.js";
import { isPlace, wordKey } from "../../claims/relation/thesaurus.js";
import { nameKey } from "../../text/names.js";
import { wordsOf } from "../../text/tokenizer.js";

const MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(?:uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?";
const DAY = "\\d\\d?(?:st|nd|rd|th)?";
const WEEKDAY = "(?:mon|tues|wednes|thurs|fri|satur|sun)days?";
const CLOCK = "\\d\\d?(?::\\d\\d)? ?[ap]m|\\d\\d?:\\d\\d|noon|midnight";
const RELATIVE =
  "today|tomorrow|tonight|yesterday|(?:next|last|this|every) (?:week(?:end)?|month|year|spring|summer|autumn|fall|winter|morning|evening)";
const MOMENT = [
  "\\d{4}-\\d\\d-\\d\\d|\\d\\d?/\\d\\d?/\\d{2,4}",
  `(?:${DAY} (?:of )?${MONTH}|${MONTH} ${DAY})(?:,? \\d{4})?`,
  `${MONTH} \\d{4}|(?:(?:next|last|this|every) )?(?:${WEEKDAY}|${MONTH})`,
  `${CLOCK}|${RELATIVE}|\\w+ (?:day|week|month|year)s? ago|q[1-4](?: \\d{4})?|(?:1[5-9]|20)\\d\\d|the \\d\\d?(?:st|nd|rd|th)`,
].join("|");
const TIME = `(?:${MOMENT})(?:,? (?:at |on )?(?:${MOMENT}))*`;
const WHOLE_TIME = new RegExp(`^(?:(?:at|on|in|by|from|until|due) )?${TIME}(?: [a-z]{2,4})?$`, "i");
const NUMBER =
  /^(?:about |around )?(?:[$€£¥+]?\d[\d.,]*(?:\W|k\b|m\b|$)|(?:one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve)\b)/i;
const CONTINENTS = ["africa", "antarctica", "asia", "europe", "north america", "south america", "oceania"];

let namedKinds: Map<string, Kind> | undefined;

function listNames(): Map<string, Kind> {
  const kinds = new Map<string, Kind>(CONTINENTS.map((name) => [name, "continent"]));
  const countries = new Intl.DisplayNames("en", { type: "region", fallback: "none" });
  const languages = new Intl.DisplayNames("en", { type: "language", fallback: "none" });
  const letters = [..."abcdefghijklmnopqrstuvwxyz"];
  for (const code of letters.flatMap((first) => letters.map((second) => first + second))) {
    for (const [name, kind] of [
      [countries.of(code.toUpperCase()), "country"],
      [languages.of(code), "language"],
    ] as const) {
      if (name && !kinds.has(nameKey(name))) kinds.set(nameKey(name), kind);
    }
  }
  return kinds;
}

export function kindOfForm(value: string): Kind | undefined {
  if (value.length > 60) return undefined;
  return WHOLE_TIME.test(value) ? "time" : NUMBER.test(value) && !/\p{Lu}\p{Ll}/u.test(value) ? "number" : undefined;
}

export function kindOfName(key: string): Kind | undefined {
  namedKinds ??= listNames();
  return namedKinds.get(key);
}

/** The `wordKey`s of the nouns that a value is an instance of. After a bare "is", a small number is an age. */
export function classesOf(value: string, afterCopula: boolean): string[] {
  if (/^\d\d? (?:years?|months?) old$/.test(value) || (afterCopula && /^\d\d?$/.test(value))) return [wordKey("age")];
  const lower = value.toLowerCase();
  const group = [lower, ...lower.split(" ")].map((name) => KINDS.get(name)).find(Boolean);
  return wordsOf(group ?? "").map(wordKey);
}

const isAgent = (kind: Kind) => kind === "agent" || kind === "person" || kind === "organisation";

/** How well a value of one kind answers a request for another: 1 exactly, 0 not at all. */
export function kindFit(wanted: Kind, given: Kind): number {
  if (wanted === given) return 1;
  if (isPlace(wanted) && isPlace(given)) return wanted === "place" ? 1 : given === "place" ? 0.7 : 0;
  if (isAgent(wanted) && isAgent(given)) return wanted === "agent" ? 1 : given === "agent" ? 0.9 : 0;
  // One works or studies somewhere, and a state is an organisation too.
  return wanted === "place" && given === "organisation" ? 0.7 : 0;
}
