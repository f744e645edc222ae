import { readLinks } from "../../claims/links.js";
import { readStatement } from "../../claims/read.js";
import type { StoredLink } from "../../claims/reading.js";
import { PARSER_VERSION, type Reading } from "../../claims/reading.js";
import { type Concept, thesaurus } from "../../claims/relation/thesaurus.js";
import type { Claim } from "../../memory/memory.js";
import type { MemoryRecord } from "../../memory/records.js";

/** An edge of the graph, with the memory that states it. */
export interface Link extends Pick<Claim, "polarity" | "modality"> {
  record: MemoryRecord;
  stated: StoredLink;
  concepts: readonly Concept[];
  /** It only links two names, and is filed under the one that it describes. */
  isPlain: boolean;
}

/** "My sister Ana doesn't drive" still says that Ana is my sister. */
const PRESUPPOSED = { polarity: "positive", modality: "stated" } as const;

function storedLinks({ text, at, context, givenClaim, derived }: MemoryRecord): readonly StoredLink[] {
  // During an upgrade another version may have stored the reading.
  const isCurrent = derived.version === PARSER_VERSION;
  const reading = isCurrent
    ? (derived.reading as Reading | null)
    : readStatement(text, { at, context, claim: givenClaim });
  if (!reading) return [];
  const links = isCurrent ? reading.links : readLinks(text, reading, at);
  return links ?? (reading.relation ? [reading.relation] : []);
}

export function linksOf(record: MemoryRecord): Link[] {
  const { claim } = record;
  if (!claim) return [];
  return storedLinks(record).map((stated) => {
    const { polarity, modality } = stated.from === "apposition" ? PRESUPPOSED : claim;
    const concepts = stated.sense.concepts
      .map((id) => thesaurus().concepts.get(id))
      .filter((known) => known !== undefined);
    return { record, stated, concepts, polarity, modality, isPlain: stated.from === undefined };
  });
}
