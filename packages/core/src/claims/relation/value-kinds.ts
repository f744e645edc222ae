// What sort of thing a value is, where its form or the runtime's own lists of names can tell.
import { nameKey } from "../../text/names.js";
import type { Token } from "../../text/token.js";
import { wordsOf } from "../../text/tokenizer.js";
import { tokensOf } from "../../text/tokens.js";
import { MONTHS, WEEKDAYS } from "../../text/units.js";
import type { Kind } from "./tables/entry.js";

/** Whether words are a date does not depend on when they were said. */
const ANY_DAY = "2000-01-01T00:00:00Z";

const isMoment = ({ measure }: Token): boolean => measure?.dimension === "date" || measure?.dimension === "clock";

/** "Friday at 3pm" is a time and "40 desks" a number, but "3 Mill Lane" is neither. */
export function kindOfTokens(tokens: readonly Token[]): "time" | "number" | undefined {
  const telling = tokens.filter(({ pos }) => !["ADP", "DET", "PUNCT"].includes(pos));
  const [first] = telling;
  if (!first) return undefined;
  const isNamed = telling.some(({ isName, text }) => isName && /\p{Lu}\p{Ll}/u.test(text));
  if (isMoment(first)) return isNamed ? undefined : "time";
  const isAmount = first.measure ? first.measure.dimension !== "ordinal" : /^\+?\d[\d-]*$/.test(first.lower);
  return isAmount && !isNamed ? "number" : undefined;
}

/** For a value on its own. A year or "May" is a date only after a word that leads to one. */
export const kindOfValue = (value: string): "time" | "number" | undefined =>
  kindOfTokens(tokensOf(`It is in ${value}`, ANY_DAY).slice(2));

export function isTime(value: string): boolean {
  const [first = ""] = wordsOf(value);
  // Most values are names, and this spares them the tagger.
  const mayBeTime = /^\d/.test(first) || MONTHS.has(first) || WEEKDAYS.has(first.replace(/s$/, ""));
  return mayBeTime && kindOfValue(value) === "time";
}

let namedKinds: Map<string, Kind> | undefined;

function listNames(): Map<string, Kind> {
  const continents = ["africa", "antarctica", "asia", "europe", "north america", "south america", "oceania"];
  const kinds = new Map<string, Kind>(continents.map((name) => [name, "continent"]));
  const countries = new Intl.DisplayNames("en", { type: "region", fallback: "none" });
  const letters = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];
  for (const code of letters.flatMap((first) => letters.map((second) => first + second))) {
    const name = countries.of(code);
    if (name && !kinds.has(nameKey(name))) kinds.set(nameKey(name), "country");
  }
  return kinds;
}

/** "Italy lies in Europe" does not say that Europe is a continent. */
export function kindOfPlace(name: string): Kind | undefined {
  namedKinds ??= listNames();
  return namedKinds.get(nameKey(name));
}
