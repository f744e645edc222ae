import { breathe } from "../memory/breathe.js";
import type { ConflictRecord, MemoryRecord, MemoryRef } from "../memory/records.js";
import { isEpisodic, SEMANTIC_TIERS } from "../memory/tiers.js";
import { findComparable } from "./candidates.js";
import { deriveAgain, textKey } from "./derive.js";
import type { Draft } from "./draft.js";
import { sourceIdsOf, withAssertions } from "./new-record.js";
import { compareWith } from "./rivals.js";

const MAX_COPIES = 10_000;

/** The evidence by which an update is known in the log, in every release. */
export const UPDATED = "The caller replaced this memory by its id.";

/** Removes a memory's words wherever they are: itself, the episodes behind it, and the facts that only it gave. */
export async function eraseWithTraces(draft: Draft, record: MemoryRecord): Promise<void> {
  const sources = await draft.load(record.userId, sourceIdsOf(record));
  for (const fact of await draft.load(record.userId, record.factIds)) await withdraw(draft, fact, record);
  await eraseRecords(draft, [record, ...sources]);
}

/** What goes when a memory is forgotten: its retired copies, and each version that `update` replaced with any of them. */
export async function earlierFormsOf(draft: Draft, record: MemoryRecord): Promise<MemoryRecord[]> {
  const forms = new Map([record, ...(await retiredCopiesOf(draft, record))].map((each) => [each.id, each]));
  // The loop also reaches the versions that it adds.
  for (const form of forms.values()) {
    const updates = (await draft.conflictsInvolving(form)).filter(
      ({ newer, evidence }) => newer.id === form.id && evidence.some(({ detail }) => detail === UPDATED),
    );
    for (const version of (await draft.loadRefs(updates.map(({ older }) => older))).values()) {
      if (version.successorId === form.id) forms.set(version.id, version);
    }
    await breathe();
  }
  return [...forms.values()].slice(1);
}

/** Other, retired memories of the same fact, as after A to B to A. Forgetting does not wait on a model to find them. */
async function retiredCopiesOf(draft: Draft, record: MemoryRecord): Promise<MemoryRecord[]> {
  const filter = { statuses: ["superseded", "replaced", "archived"], kinds: ["statement"] } as const;
  const matches = await draft.context.store.findByKeys({
    scopes: [draft.scope(record.userId)],
    filter,
    keys: [...new Set([record, ...record.assertions].map(({ text }) => textKey(text)))],
    limitPerKey: MAX_COPIES,
  });
  // Records such as "Plan: gold" can have the same words and be about different things.
  const subject = record.givenClaim?.subject;
  const copies = matches
    .map((match) => match.record)
    .filter(({ givenClaim }) => !subject || !givenClaim || givenClaim.subject === subject);
  const vector = record.kind === "statement" && !isEpisodic(record.tier) && (await draft.vectorOf(record));
  if (vector) {
    const candidates = await findComparable(draft, record, vector, { ...filter, tiers: SEMANTIC_TIERS });
    const byClaimsAlone = { ...draft.context, pairModel: null, secondOpinion: null, judge: null };
    copies.push(...(await compareWith(byClaimsAlone, record, candidates)).repeats);
  }
  return copies.filter(({ id }) => id !== record.id);
}

/** Removes exactly these memories, the links to them, and what conflicts quote of them. */
export async function eraseRecords(draft: Draft, records: readonly MemoryRecord[]): Promise<void> {
  for (const given of records) {
    const record = draft.latest(given);
    if (!record) continue;
    draft.erase(record);
    await unlink(draft, record);
    await scrubConflicts(draft, record);
    await breathe();
  }
}

/** A dispute that needs no review any more, because one side has gone. */
export function closedAsMoot(conflict: ConflictRecord, at: string): ConflictRecord {
  return { ...conflict, state: "resolved", review: { agentId: null, at, keep: null } };
}

/** Removes what conflicts quote of an erased memory, and closes those that waited for review. */
export async function scrubConflicts(draft: Draft, erased: MemoryRef): Promise<void> {
  for (const conflict of await draft.conflictsInvolving(erased)) {
    const isPending = conflict.state === "pending";
    if (isPending || conflict.evidence.length > 0) {
      draft.putConflict({ ...(isPending ? closedAsMoot(conflict, draft.now) : conflict), evidence: [] }, "amend");
    }
  }
}

async function unlink(draft: Draft, erased: MemoryRecord): Promise<void> {
  const others = (ids: readonly string[]): string[] => ids.filter((id) => id !== erased.id);
  for (const fact of await draft.load(erased.userId, erased.factIds)) {
    const assertions = fact.assertions.map((said) => ({ ...said, sourceIds: others(said.sourceIds) }));
    draft.change(fact, { assertions }, "amend");
  }
}

/** Takes from a fact what one source said. The fact stays if it was also said elsewhere. */
async function withdraw(draft: Draft, fact: MemoryRecord, source: MemoryRecord): Promise<void> {
  const others = (await draft.load(fact.userId, sourceIdsOf(fact))).filter(({ id }) => id !== source.id);
  // A promoted fact has several sources, and may be in the words of only this one.
  const quotes = ({ text }: MemoryRecord): boolean => text.includes(fact.givenClaim?.value ?? fact.text);
  const isPromoted = fact.assertions.some(({ sourceIds }) => sourceIds.length > 1);
  const isOnlyItsWording = isPromoted && quotes(source) && !others.some(quotes);
  const remaining = fact.assertions.filter(({ sourceIds, text }) =>
    isOnlyItsWording && text === fact.text ? sourceIds.length === 0 : sourceIds.join() !== source.id,
  );
  for (const other of others) {
    if (remaining.some(({ sourceIds }) => sourceIds.includes(other.id))) continue;
    draft.change(other, { factIds: other.factIds.filter((id) => id !== fact.id) }, "amend");
  }
  const [first] = remaining;
  if (!first) return eraseRecords(draft, [fact]);
  if (remaining.some((said) => said.text === fact.text)) {
    draft.change(fact, withAssertions(remaining), "amend");
    return;
  }
  const reworded = { ...fact, ...withAssertions(remaining), text: first.text, givenClaim: null };
  const [vector] = await draft.context.embed([first.text]);
  draft.change(fact, { ...reworded, ...deriveAgain(reworded) }, "amend", { vector });
  for (const conflict of await draft.conflictsInvolving(fact))
    draft.putConflict({ ...conflict, evidence: [] }, "amend");
}
