// Forgetting by chat. A model can misread, so a memory is first only withheld, as a conflict that `undo` takes back.

import type { ConflictVerdict } from "../../conflicts/verdict.js";
import { type HubContext, OPERATOR } from "../../context.js";
import { CHAT } from "../../memory/chat.js";
import { DAY_MS } from "../../memory/fields.js";
import type { MemoryRecord, Scope } from "../../memory/records.js";
import { cosine } from "../../memory/vectors.js";
import { endedShare } from "../../models/trained/ports.js";
import type { MemoryFilter } from "../../store/filter.js";
import { eachPage } from "../../store/paging.js";
import { findComparable } from "../candidates.js";
import { deriveAgain } from "../derive.js";
import type { Draft } from "../draft.js";
import { earlierFormsOf, eraseRecords, eraseWithTraces } from "../erasure.js";
import { trustOf } from "../new-record.js";
import { applyDecision } from "../resolution.js";
import { weighTrust } from "../rivals.js";
import { transact } from "../transact.js";

const NEAREST_STATEMENTS = 16;
const NEAREST_TURNS = 6;
/** The reader has already found that something is to be forgotten, so less is needed than to retire a fact. */
const MEANT_FROM = 0.4;
/** "Forget that" fits any memory, so what was not said just before must also be this close to the request. */
const LEAST_SIMILARITY = 0.3;

interface Request {
  /** The turn that asks. */
  record: MemoryRecord;
  text: string;
  vector: Float32Array;
  /** The stored turns just before it. */
  recent: readonly MemoryRecord[];
  /** The one of them that "that" stands for. */
  pointsAt: MemoryRecord | undefined;
}

/** A turn with facts is hidden along with whichever of them is meant. */
async function contentsOf(draft: Draft, turns: readonly MemoryRecord[]): Promise<MemoryRecord[]> {
  const facts = await draft.loadRefs(turns.flatMap(({ factIds, userId }) => factIds.map((id) => ({ id, userId }))));
  return [...facts.values(), ...turns.filter(({ factIds }) => factIds.length === 0)];
}

async function resembling(draft: Draft, { record, text, vector }: Request): Promise<MemoryRecord[]> {
  const asked = { ...record, text, kind: "statement" as const, tier: "user-profile" as const };
  const probe = { ...asked, ...deriveAgain(asked) };
  const nearest = async (filter: MemoryFilter, count: number): Promise<MemoryRecord[]> =>
    (await findComparable(draft, probe, vector, { statuses: ["active"], ...filter }, count)).slice(0, count);
  const statements = await nearest({ kinds: ["statement"] }, NEAREST_STATEMENTS);
  const turns = (await nearest({ kinds: ["turn"] }, NEAREST_TURNS)).filter(({ factIds }) => factIds.length === 0);
  const close: MemoryRecord[] = [];
  for (const each of [...statements, ...turns]) {
    const own = await draft.vectorOf(each);
    const sharesWord = each.derived.terms.some((term) => probe.derived.terms.includes(term));
    if (sharesWord || (own && cosine(own, vector) >= LEAST_SIMILARITY)) close.push(each);
  }
  return close;
}

interface Meant {
  record: MemoryRecord;
  share: number;
  /** It holds more than the request is about, or is one of several that could be meant, so a reviewer decides. */
  isDoubtful: boolean;
}

async function meantBy(draft: Draft, request: Request): Promise<Meant[]> {
  const found = [...(await contentsOf(draft, request.recent)), ...(await resembling(draft, request))];
  // What was said again after the request is wanted again.
  const isEarlier = ({ at }: MemoryRecord): boolean => at <= request.record.at;
  const candidates = [...new Map(found.map((record) => [record.id, record])).values()].filter(isEarlier);
  const pairs = candidates.map(({ text }) => ({ older: text, newer: request.text }));
  const relations = (await draft.context.pairModel?.relate(pairs)) ?? [];
  const meant = relations.flatMap((each, index) => {
    const [record, share] = [candidates[index] as MemoryRecord, endedShare(each) + each.partly];
    return share >= MEANT_FROM ? { record, share, isDoubtful: each.partly > endedShare(each) } : [];
  });
  if (meant.length > 0 || !request.pointsAt) return meant;
  const pointedAt = (await contentsOf(draft, [request.pointsAt])).filter(isEarlier);
  return pointedAt.map((record) => ({ record, share: MEANT_FROM, isDoubtful: pointedAt.length > 1 }));
}

/** Stops the request, and what it means, from being recalled or told. Returns the conflicts that record it. */
export async function withhold(draft: Draft, request: Request): Promise<string[]> {
  const newer = draft.change(request.record, { status: "archived", mistaken: true }, "amend");
  const conflictIds: string[] = [];
  for (const { record: meant, share, isDoubtful } of await meantBy(draft, request)) {
    const older = draft.latest(meant);
    if (older?.status !== "active") continue;
    const confidence = Math.min(1, Math.round(share * 100) / 100);
    const verdict: ConflictVerdict = {
      kind: "conflict",
      type: "factual_correction",
      // Not `replace`, which erases at once under `corrections: "delete"`.
      strategy: isDoubtful ? "flag" : "supersede",
      confidence,
      mistaken: true,
      evidence: [{ source: "model", detail: "The user asked for this to be forgotten.", score: confidence }],
    };
    conflictIds.push(
      await applyDecision(draft, { ...weighTrust(verdict, trustOf(older), trustOf(newer)), older, newer }),
    );
  }
  return conflictIds;
}

/** Erases what has been withheld for the whole grace period, and then the requests, which often repeat it. */
export async function eraseWithheld(context: HubContext, scope: Scope): Promise<void> {
  const graceMs = context.settings.consolidation.forgetAfterDays * DAY_MS;
  const isDue = (time: string): boolean => Date.parse(context.now()) - Date.parse(time) >= graceMs;
  const filter: MemoryFilter = { kinds: ["turn"], category: CHAT.forget };
  for await (const requests of eachPage(context.store, { scopes: [scope], filter })) {
    for (const request of requests.filter(({ recordedAt }) => isDue(recordedAt))) {
      await transact(context, { userId: scope.userId, actor: OPERATOR, cause: "forget" }, async (draft) => {
        const conflicts = await draft.conflictsInvolving(request);
        const due = conflicts.filter((each) => each.state !== "pending" && isDue(each.review?.at ?? each.detectedAt));
        const meant = await draft.loadRefs(due.map(({ older }) => older));
        for (const record of [...meant.values()].filter(({ successorId }) => successorId === request.id)) {
          for (const copy of [record, ...(await earlierFormsOf(draft, record))]) await eraseWithTraces(draft, copy);
        }
        if (due.length === conflicts.length) await eraseRecords(draft, await draft.load(scope.userId, [request.id]));
      });
    }
  }
}
