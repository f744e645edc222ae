import type { Claim } from "../memory/memory.js";
import type { Reading, ReadingHints, Statement } from "./reading.js";

const SIMPLE = /^(?:the )?(.+?) (is|am|are|prefers?|switched to|moved to|lives? in|works? at) (.+?)\.?$/i;
const ATTRIBUTES: Record<string, string> = { prefer: "preference", switched: "preference", moved: "live" };

function simpleClaim(text: string): Pick<Claim, "subject" | "attribute" | "value"> | null {
  const [, subject, verb, value] = SIMPLE.exec(text) ?? [];
  if (!subject || !verb || !value) return null;
  const head = verb
    .toLowerCase()
    .replace(/ .*/, "")
    .replace(/(?<!i)s$/, "");
  return { subject: subject.toLowerCase().replace(/^i$/, "user"), attribute: ATTRIBUTES[head] ?? head, value };
}

/** Reads a text as one statement, without splitting it. */
export function readStatement(text: string, hints: ReadingHints): Reading {
  const found = hints.claim ?? simpleClaim(text);
  const claim: Claim | null = found && { ...found, polarity: "positive", modality: "stated", context: hints.context };
  const keys = claim ? [`slot:${claim.subject}|${claim.attribute}`] : [];
  return { claim, keys, probes: keys, validFrom: null, validTo: null };
}

/** Reads a text into self-contained statements of one claim each, the main one first. */
export function readStatements(text: string, hints: ReadingHints): Statement[] {
  return [{ text, reading: readStatement(text, hints) }];
}
