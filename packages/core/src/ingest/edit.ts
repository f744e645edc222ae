// Changes that name a memory by its id.
import type { ConflictVerdict } from "../conflicts/verdict.js";
import type { HubContext } from "../context.js";
import type { RememberResult } from "../memory/api.js";
import { MnemosError } from "../memory/errors.js";
import type { MemoryRecord } from "../memory/records.js";
import { EPISODIC_TIERS, isEpisodic } from "../memory/tiers.js";
import { eachPage } from "../store/paging.js";
import { earliestArrival, noteArrival } from "./arrival.js";
import type { Draft } from "./draft.js";
import { earlierFormsOf, eraseRecords, eraseWithTraces, UPDATED } from "./erasure.js";
import { type Author, type Saying, sourceIdsOf, trustOf } from "./new-record.js";
import { toSaying } from "./remember.js";
import { applyDecision, retires } from "./resolution.js";
import { weighTrust } from "./rivals.js";
import { latest } from "./sources.js";
import { transact } from "./transact.js";
import { Preparation, toRememberResult, writeSaying } from "./write-saying.js";

const UPDATE: ConflictVerdict = {
  kind: "conflict",
  type: "factual_correction",
  strategy: "replace",
  confidence: 1,
  mistaken: true,
  evidence: [{ source: "caller", detail: UPDATED }],
};

export function memoryNotFound(memoryId: string): MnemosError {
  const message = `This user has no memory ${JSON.stringify(memoryId)}. Take an id from recall, history or list.`;
  return new MnemosError({ code: "NOT_FOUND", message, details: { memoryId } });
}

async function reload(draft: Draft, { id, userId }: MemoryRecord): Promise<MemoryRecord> {
  const [record] = await draft.load(userId, [id]);
  if (!record) throw memoryNotFound(id);
  return record;
}

function refuseUnlessActiveStatement({ id, kind, status }: MemoryRecord, action: "updated" | "pinned"): void {
  if (status === "active" && kind === "statement") return;
  const what = kind === "statement" ? status : `a ${kind}`;
  const message = `Memory ${id} is ${what}, and only an active statement can be ${action}. Use remember instead.`;
  throw new MnemosError({ code: "INVALID_STATE", message, details: { memoryId: id } });
}

export function update(
  context: HubContext,
  author: Author,
  target: MemoryRecord,
  text: string,
): Promise<RememberResult> {
  const { userId, tier, tags, confidence, metadata } = target;
  // A corrected note is still that day's note.
  const item = { text, tier, at: isEpisodic(tier) ? target.at : undefined };
  // What is inherited was checked when it was stored, and may have been allowed to hold a credential.
  const given: Saying = {
    ...toSaying(item, userId, author, context.now(), "text"),
    tags,
    confidence,
    metadata,
    category: target.category ?? undefined,
    context: target.context ?? undefined,
    cardinality: target.cardinality ?? undefined,
    expiresAt: target.expiresAt ?? undefined,
    sessionId: target.sessionId ?? undefined,
  };
  const preparation = new Preparation(context);
  return transact(context, { userId, actor: author, cause: "update" }, async (draft) => {
    const older = await reload(draft, target);
    refuseUnlessActiveStatement(older, "updated");
    if (older.text === text) return toRememberResult(draft, userId, { records: [older], conflictIds: [] });
    const saying = given.isUndated ? { ...given, at: latest(given.at, await earliestArrival(draft, userId)) } : given;
    await preparation.embed([saying]);
    const { records, conflictIds } = await writeSaying(draft, saying, preparation, [older.id]);
    await noteArrival(draft, userId);
    const verdict = weighTrust(UPDATE, trustOf(older), author.trust);
    const id = await applyDecision(draft, { ...verdict, older, newer: records[0] as MemoryRecord });
    // The old text was an error, so the new one held in its place, unless it names a date of its own.
    const undated = records.filter(({ validFrom }) => validFrom === saying.at && validFrom > older.validFrom);
    for (const record of retires(verdict) ? undated : []) draft.change(record, { validFrom: older.validFrom }, "amend");
    return toRememberResult(draft, userId, { records, conflictIds: [id, ...conflictIds] });
  });
}

export function setPinned(context: HubContext, author: Author, target: MemoryRecord, pinned: boolean): Promise<void> {
  return transact(context, { userId: target.userId, actor: author, cause: pinned ? "pin" : "unpin" }, async (draft) => {
    const record = await reload(draft, target);
    if (!pinned) refuseIfMoreTrusted(author, [record], "Unpin");
    else refuseUnlessActiveStatement(record, "pinned");
    if (record.pinned !== pinned) draft.change(record, { pinned }, "amend");
  });
}

export function forget(context: HubContext, author: Author, target: MemoryRecord): Promise<void> {
  return transact(context, { userId: target.userId, actor: author, cause: "forget" }, async (draft) => {
    const record = await reload(draft, target);
    refuseIfMoreTrusted(author, [record, ...(await draft.load(record.userId, sourceIdsOf(record)))]);
    const copies = (await earlierFormsOf(draft, record)).filter((copy) => trustOf(copy) <= author.trust);
    for (const copy of [record, ...copies]) await eraseWithTraces(draft, copy);
  });
}

export function forgetSession(context: HubContext, author: Author, userId: string, sessionId: string): Promise<void> {
  return transact(context, { userId, actor: author, cause: "forgetSession" }, async (draft) => {
    const query = { scopes: [draft.scope(userId)], filter: { tiers: EPISODIC_TIERS, sessionId } };
    for await (const episodes of eachPage(context.store, query)) {
      refuseIfMoreTrusted(author, episodes);
      await eraseRecords(draft, episodes);
    }
  });
}

function refuseIfMoreTrusted({ agentId, trust }: Author, records: readonly MemoryRecord[], verb = "Forget"): void {
  const record = records.find((each) => trustOf(each) > trust);
  if (!record) return;
  throw new MnemosError({
    code: "PERMISSION_DENIED",
    message: `Memory ${record.id} comes from an agent trusted more than "${agentId}". ${verb} it through an agent with trust ${trustOf(record)} or more.`,
    details: { agentId, memoryId: record.id },
  });
}
