import type { Claim } from "../memory/memory.js";
import { nameKey } from "../text/names.js";
import { clip } from "../text/terms.js";
import type { StoredLink } from "./reading.js";

/** The index key of the memories about the thing with this `nameKey`. */
export function subjectIndexKey(key: string): string {
  return `from:${clip(key)}`;
}

/** The index key of the memories whose value is the thing with this `nameKey`. */
export function valueIndexKey(key: string): string {
  return `to:${clip(key)}`;
}

/** The keys by which recall walks from one memory to the next: those of its claim, and of a plain link that it states. */
export function entityKeysOf(claim: Claim, links: readonly StoredLink[] = []): string[] {
  const claimed = { subjectKey: nameKey(claim.subject), valueKey: nameKey(claim.value) };
  return [claimed, ...links.filter(({ from }) => from === undefined)].flatMap(({ subjectKey, valueKey }) => [
    ...(subjectKey ? [subjectIndexKey(subjectKey)] : []),
    ...(valueKey ? [valueIndexKey(valueKey)] : []),
  ]);
}
