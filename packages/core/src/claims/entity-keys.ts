import type { Claim } from "../memory/memory.js";
import { nameKey } from "../text/names.js";
import { clip } from "../text/terms.js";
import { guessLink } from "./relation/relation.js";

/** The index key of the memories about the thing with this `nameKey`. */
export function subjectIndexKey(key: string): string {
  return `from:${clip(key)}`;
}

/** The index key of the memories whose value is the thing with this `nameKey`. */
export function valueIndexKey(key: string): string {
  return `to:${clip(key)}`;
}

/** The keys by which recall walks from one memory to the next: those of its claim, and of the link that its text states. */
export function entityKeysOf(claim: Claim, text: string): string[] {
  const guess = claim.subject === "user" ? undefined : guessLink(text);
  const keys = [claim, ...(guess ? [guess] : [])].flatMap((link) => {
    const [subject, value] = [nameKey(link.subject), nameKey(link.value)];
    return [...(subject ? [subjectIndexKey(subject)] : []), ...(value ? [valueIndexKey(value)] : [])];
  });
  return [...new Set(keys)];
}
