// A write gives the pair model only its likeliest rivals. This gives it more of them, away from the user's turn.
import { type HubContext, OPERATOR } from "../context.js";
import { OWN_FACT } from "../memory/chat.js";
import { throwIfAborted } from "../memory/errors.js";
import { type Lead, leadKey } from "../memory/leads.js";
import type { MemoryRecord, Scope } from "../memory/records.js";
import { SEMANTIC_TIERS } from "../memory/tiers.js";
import type { MemoryFilter } from "../store/filter.js";
import { findComparable } from "./candidates.js";
import type { Draft } from "./draft.js";
import { sourceIdsOf } from "./new-record.js";
import { settle } from "./place.js";
import { retires } from "./resolution.js";
import { compareWith } from "./rivals.js";
import { transact } from "./transact.js";

const LAST_SEEN_MARK = "secondLookAfter";
const STATEMENTS_PER_RUN = 500;
const NEIGHBOURS = 32;
const PAIRS = 20;
/** Far fewer of these pairs conflict than of a write's, so the same probability is less often right. */
const RETIRE_FROM = 0.85;
/** A false lead costs only its place on a line, so it needs little. */
const LEAD_FROM = 0.05;

const LIVE: MemoryFilter = { kinds: ["statement"], statuses: ["active"] };

/** Looks at the statements that have arrived since the last run, up to a limit; the next run carries on. */
export async function lookAgain(context: HubContext, scope: Scope, signal?: AbortSignal): Promise<void> {
  if (!context.pairModel) return;
  const { store } = context;
  const [mark] = await store.getMarks(scope, [LAST_SEEN_MARK]);
  const page = { afterId: mark && String(mark.value), limit: STATEMENTS_PER_RUN };
  const arrived = await store.listMemories({ scopes: [scope], filter: { ...LIVE, tiers: SEMANTIC_TIERS }, page });
  for (const { id } of arrived) {
    throwIfAborted(signal);
    await transact(context, { userId: scope.userId, actor: OPERATOR, cause: "consolidate" }, async (draft) => {
      const [record] = await draft.load(scope.userId, [id]);
      if (record?.status === "active" && record.confidence >= OWN_FACT) await compareFurther(draft, record);
      if (record) draft.setMark(scope.userId, LAST_SEEN_MARK, id);
    });
  }
}

async function compareFurther(draft: Draft, record: MemoryRecord): Promise<void> {
  const vector = await draft.vectorOf(record);
  if (!vector) return;
  const filter = { ...LIVE, tiers: [record.tier], unexpiredAt: draft.now };
  const decided = new Set((await draft.conflictsInvolving(record)).flatMap(({ older, newer }) => [older.id, newer.id]));
  const sources = sourceIdsOf(record);
  const candidates = (await findComparable(draft, record, vector, filter, NEIGHBOURS)).filter(
    (other) =>
      other.id < record.id &&
      (other.at <= record.at || other.confidence >= OWN_FACT) &&
      !decided.has(other.id) &&
      !sourceIdsOf(other).some((id) => sources.includes(id)),
  );
  const { rivals, suspicions } = await compareWith({ ...draft.context, judge: null }, record, candidates, {
    limit: PAIRS,
  });
  const sure = rivals.filter(({ verdict }) => retires(verdict) && verdict.confidence >= RETIRE_FROM);
  const byModel = sure.filter(({ verdict }) => verdict.evidence[0]?.source === "model");
  await settle(draft, record, record, byModel);
  for (const { record: other, verdict } of rivals) {
    if (verdict.strategy !== "coexist") suspicions.set(other, verdict.confidence);
  }
  for (const [other, share] of suspicions) if (share >= LEAD_FROM) await noteLead(draft, [other, record], share);
}

/** A statement keeps only its likeliest lead that still holds. */
async function noteLead(draft: Draft, [a, b]: [MemoryRecord, MemoryRecord], share: number): Promise<void> {
  const [older, newer] = a.at <= b.at ? [a, b] : [b, a];
  const { userId } = older;
  if ([a, b].some((side) => draft.latest(side)?.status !== "active")) return;
  const known = (await draft.getMark(userId, leadKey(older.id))) as Lead | undefined;
  const [likelier] = known && known.share >= share ? await draft.load(userId, [known.newerId]) : [];
  if (likelier?.status !== "active") draft.setMark(userId, leadKey(older.id), { newerId: newer.id, share });
}
