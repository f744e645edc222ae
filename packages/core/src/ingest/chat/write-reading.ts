// Stores what was read in a turn: its facts, its passing states, and its requests to forget.
import { DAY_MS } from "../../memory/fields.js";
import type { MemoryRecord } from "../../memory/records.js";
import type { Draft } from "../draft.js";
import type { Saying } from "../new-record.js";
import { linkSources } from "../sources.js";
import { type Preparation, type Written, writeSaying } from "../write-saying.js";
import type { DrawnTurn } from "./extractor.js";
import { withhold } from "./forgetting.js";

const PASSES_AFTER_MS = 3 * DAY_MS;

/** Who said a turn, and when. */
export type Occasion = Pick<Saying, "userId" | "author" | "at" | "isUndated" | "utcOffset" | "sessionId">;

export function factSayings(occasion: Occasion, facts: DrawnTurn["facts"]): Saying[] {
  return facts.map(({ pinned, hasContext, ...fact }) => ({
    ...occasion,
    ...fact,
    tier: "user-profile",
    pinned: pinned || undefined,
    read: { hasContext, among: facts.length },
  }));
}

export async function writeFrom(
  draft: Draft,
  source: MemoryRecord | undefined,
  sayings: readonly Saying[],
  preparation: Preparation,
): Promise<Written> {
  const written: Written = { records: [], conflictIds: [] };
  const sourceIds = source ? [source.id] : [];
  const sourced = sayings.map((saying) => ({ ...saying, sourceIds }));
  await preparation.embed(sourced);
  for (const saying of sourced) {
    const { records, conflictIds } = await writeSaying(draft, saying, preparation);
    // A write links a fact to its turn, and not an episode.
    for (const record of records) await linkSources(draft, record, sourceIds);
    written.records.push(...records);
    written.conflictIds.push(...conflictIds);
  }
  return written;
}

/** `earlier` holds, for each turn that the reader was given before this one, its record if it is stored. */
export async function writeReading(
  draft: Draft,
  turn: { record: MemoryRecord; occasion: Occasion; reading: DrawnTurn; earlier: (MemoryRecord | undefined)[] },
  preparation: Preparation,
): Promise<Written> {
  const { record, occasion, reading, earlier } = turn;
  const recent = earlier.flatMap((each) => (each?.role === "user" && !each.mistaken ? each : []));
  const withheld: string[] = [];
  for (const { text, earlierTurn = -1 } of reading.forget) {
    await preparation.embed([], [text]);
    const request = { record, text, vector: preparation.vectorOf(text), recent, pointsAt: earlier[earlierTurn] };
    withheld.push(...(await withhold(draft, request)));
  }
  const expiresAt = new Date(Date.parse(occasion.at) + PASSES_AFTER_MS).toISOString();
  const passing = reading.passing.map((text): Saying => ({ ...occasion, text, tier: "session", expiresAt }));
  const written = await writeFrom(draft, record, [...factSayings(occasion, reading.facts), ...passing], preparation);
  return { records: written.records, conflictIds: [...withheld, ...written.conflictIds] };
}
