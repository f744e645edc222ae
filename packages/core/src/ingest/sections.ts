// Where an imported item stood in its file is exact evidence of what it is about, so it can forbid a retirement.
import { clausesOf } from "../claims/clauses/clauses.js";
import { flagged, type Verdict } from "../conflicts/verdict.js";
import type { Metadata } from "../memory/memory.js";
import type { MemoryRecord } from "../memory/records.js";
import { tokensOf } from "../text/tokens.js";

const KEY = "mnemos:section";
const SPEAKER = /^(?:i|my|(?:the )?user)\b/i;

type Section = {
  under: string;
  /**
   * `own` has the user as its subject, whatever the heading. An `entry` has no verb, as in a list of allergies.
   * `quoted` is someone else's word, and `history` had been ended by its source.
   */
  form: "statement" | "own" | "entry" | "quoted" | "history";
};

export function sectionMetadata(section: Section): Metadata {
  return { [KEY]: section };
}

export function formOf(item: string, at: string): Section["form"] {
  if (SPEAKER.test(item)) return "own";
  return item.includes(": ") || clausesOf(tokensOf(item, at)).some(({ verb }) => verb) ? "statement" : "entry";
}

const sectionOf = ({ metadata }: MemoryRecord): Section | undefined => metadata[KEY] as Section | undefined;

/** Whether two memories are not to be compared at all. */
export function standApart(one: MemoryRecord, other: MemoryRecord): boolean {
  const [a, b] = [sectionOf(one), sectionOf(other)];
  const forms = [a?.form, b?.form];
  if (forms.includes("history")) return true;
  if (one.text === other.text) return false;
  if (a?.under === b?.under) return forms.every((form) => form === "entry");
  return a && b ? forms.some((form) => form !== "own") : forms.includes("quoted");
}

/** What is said of the user under two headings may hold under each, so it is neither merged nor retired. */
export function acrossSections(verdict: Verdict, one: MemoryRecord, other: MemoryRecord): Verdict {
  const [a, b] = [sectionOf(one), sectionOf(other)];
  if (!a || !b || a.under === b.under || one.text === other.text) return verdict;
  if (verdict.kind !== "conflict") return { kind: "compatible" };
  if (verdict.strategy === "coexist") return verdict;
  const detail = "They stood under different headings, so both may hold.";
  return flagged(verdict, { source: "caller", detail });
}
