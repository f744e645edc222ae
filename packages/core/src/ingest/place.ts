import type { ConflictVerdict } from "../conflicts/verdict.js";
import type { MemoryRecord } from "../memory/records.js";
import { isEpisodic, SEMANTIC_TIERS } from "../memory/tiers.js";
import type { MemoryFilter } from "../store/filter.js";
import { afterFarAhead } from "./arrival.js";
import { findComparable } from "./candidates.js";
import { weighDoubt } from "./doubts.js";
import type { Draft } from "./draft.js";
import { type Saying, sourceIdsOf, trustOf } from "./new-record.js";
import { confirm } from "./repeats.js";
import { applyDecision, retires } from "./resolution.js";
import { compareWith, type Rival, weighTrust } from "./rivals.js";
import { linkSources, refreshSources } from "./sources.js";
import { endSooner, findClosedHome, findHome, firstSaidAfter, splitOffEarlier } from "./timeline.js";

export interface Placement {
  /** The new memory, or the one that the statement confirmed. */
  record: MemoryRecord;
  conflictIds: string[];
}

export interface PlaceOptions {
  /** Memories that it is not to be compared with. */
  apartFrom?: ReadonlySet<string>;
  /** Not first-hand evidence: if it repeats any memory, even a retired one, nothing is written. */
  secondHand?: boolean;
  read?: Saying["read"];
  isUndated?: boolean;
}

/** The most pairs that one statement's write gives the pair model. */
const PAIRS_PER_WRITE = 8;
/** A user waits for a turn, so its facts share fewer, though each gets its likeliest rivals. The second look does the rest. */
const PAIRS_PER_TURN = 6;
const FEWEST_PAIRS = 2;

function pairsFor(read: Saying["read"]): number {
  return read ? Math.max(FEWEST_PAIRS, Math.floor(PAIRS_PER_TURN / read.among)) : PAIRS_PER_WRITE;
}

/**
 * Puts one statement into its scope and tier. A memory stays active unless one said later contradicts it, so the
 * outcome does not depend on the order of arrival.
 */
export async function placeStatement(
  draft: Draft,
  incoming: MemoryRecord,
  vector: Float32Array,
  { apartFrom = new Set(), secondHand = false, read, isUndated }: PlaceOptions = {},
): Promise<Placement> {
  // What had expired before it was said never held, so it must not retire anything that does.
  const neverHeld = incoming.expiresAt !== null && incoming.expiresAt <= incoming.at;
  if (isEpisodic(incoming.tier) || neverHeld) return { record: draft.add(incoming, vector), conflictIds: [] };

  const echoed = secondHand ? await findEchoed(draft, incoming, vector, apartFrom) : undefined;
  if (echoed) return { record: echoed, conflictIds: [] };

  const { repeats, rivals: found } = await compare(draft, incoming, vector, apartFrom, {
    isUndated,
    limit: pairsFor(read),
  });
  if (isUndated) incoming = afterFarAhead(draft, incoming, [...repeats, ...found.map(({ record }) => record)]);
  const rivals = found.map((rival) => weighDoubt(rival, incoming, read !== undefined));
  const open = findHome(incoming.at, repeats, rivals);
  const closed = open ? undefined : await findClosedHome(draft, incoming, repeats, rivals);
  const home = open ?? closed;
  const placed = home ? confirm(draft, home, incoming, read !== undefined) : draft.add(incoming, vector);
  await linkSources(draft, placed, sourceIdsOf(incoming));
  if (placed.status !== "active") await refreshSources(draft, placed);
  if (closed) return { record: placed, conflictIds: [] };
  const conflictIds = await settle(
    draft,
    placed,
    incoming,
    home ? await undecided(draft, home, incoming, rivals) : rivals,
  );
  // With `corrections: "delete"`, a statement that arrives already corrected is gone at once.
  return { record: draft.latest(placed) ?? { ...placed, status: "replaced" }, conflictIds };
}

/** Resolves what a memory that came from another store contradicts in this one. It keeps its identity. */
export async function reconcile(
  draft: Draft,
  record: MemoryRecord,
  vector: Float32Array,
  apartFrom: ReadonlySet<string>,
): Promise<void> {
  if (isEpisodic(record.tier) || record.kind !== "statement" || record.status !== "active") return;
  await settle(draft, record, record, (await compare(draft, record, vector, apartFrom)).rivals);
}

/** What has expired since a statement was said still bears on it, as it would have if the statement had come on time. */
function relevantTo({ at }: MemoryRecord, now: string): MemoryFilter {
  return { relevantAfter: at, unexpiredAt: at < now ? at : now };
}

interface Comparison {
  among?: MemoryFilter;
  isUndated?: boolean;
  limit?: number;
}

async function compare(
  draft: Draft,
  incoming: MemoryRecord,
  vector: Float32Array,
  apartFrom: ReadonlySet<string>,
  { among = relevantTo(incoming, draft.now), isUndated, limit = PAIRS_PER_WRITE }: Comparison = {},
): ReturnType<typeof compareWith> {
  const filter: MemoryFilter = { tiers: [incoming.tier], kinds: ["statement"], ...among };
  const candidates = await findComparable(draft, incoming, vector, filter);
  const others = candidates.filter(({ id }) => !apartFrom.has(id));
  return compareWith(draft.context, isUndated ? afterFarAhead(draft, incoming, others) : incoming, others, { limit });
}

/** A model may be repeating anything that it was shown: any tier, the shared memory, or what has since ended. */
async function findEchoed(
  draft: Draft,
  incoming: MemoryRecord,
  vector: Float32Array,
  apartFrom: ReadonlySet<string>,
): Promise<MemoryRecord | undefined> {
  const anyFact = { tiers: SEMANTIC_TIERS };
  const repeats: MemoryRecord[] = [];
  for (const userId of new Set([incoming.userId, null])) {
    await draft.enter(userId);
    repeats.push(...(await compare(draft, { ...incoming, userId }, vector, apartFrom, { among: anyFact })).repeats);
  }
  return repeats.find(({ status }) => status === "active") ?? repeats[0];
}

/** A repeat reopens nothing that is already in the log, unless it can settle a dispute that waits for review. */
async function undecided(draft: Draft, home: MemoryRecord, repeat: MemoryRecord, rivals: Rival[]): Promise<Rival[]> {
  if (rivals.length === 0) return rivals;
  const logged = await draft.conflictsInvolving(home);
  return rivals.filter(({ record, verdict }) => {
    // A retired memory can only end sooner, which a repeat that arrives late may show.
    if (record.status !== "active" && record.at <= repeat.at) return true;
    const earlier = logged.filter(({ older, newer }) => older.id === record.id || newer.id === record.id);
    const settles = record.at <= repeat.at && retires(weighTrust(verdict, trustOf(record), trustOf(repeat)));
    return earlier.every(({ state }) => state === "pending" && settles);
  });
}

/** Retirements come first, since a flag or a coexistence is logged only between memories that both stay. */
export async function settle(
  draft: Draft,
  placed: MemoryRecord,
  incoming: MemoryRecord,
  rivals: Rival[],
): Promise<string[]> {
  const weighed = rivals.map(({ record, verdict }) => {
    const [older, newer] = record.at > incoming.at ? [placed, record] : [record, incoming];
    return { record, verdict: weighTrust(verdict, trustOf(older), trustOf(newer)) };
  });
  const isLater = ({ record }: Rival): boolean => record.at > incoming.at;
  const retiring = weighed.filter(({ verdict }) => retires(verdict));
  const nextSaid = ({ record }: Rival): number => Date.parse(firstSaidAfter(record, incoming.at));
  const steps = [
    ...retiring.filter((rival) => !isLater(rival)),
    ...retiring.filter(isLater).sort((a, b) => nextSaid(a) - nextSaid(b)),
    ...weighed.filter(({ verdict }) => !retires(verdict)),
  ];

  const conflictIds: string[] = [];
  for (const step of steps) {
    const own = draft.latest(placed);
    const rival = draft.latest(step.record);
    if (!own || !rival) continue;
    const { verdict } = step;
    if (!retires(verdict)) {
      if (own.status !== "active" || rival.status !== "active") continue;
      const [older, newer] = isLater(step) ? [own, rival] : [rival, own];
      conflictIds.push(await applyDecision(draft, { ...verdict, older, newer }));
    } else if (isLater(step)) conflictIds.push(...(await yieldTo(draft, own, incoming, rival, verdict)));
    else if (rival.status !== "active") await endSooner(draft, rival, incoming.validFrom);
    else
      conflictIds.push(await applyDecision(draft, { ...verdict, older: rival, newer: own, since: incoming.validFrom }));
  }
  return conflictIds;
}

/** A late arrival is retired by what was said after it. */
async function yieldTo(
  draft: Draft,
  own: MemoryRecord,
  incoming: MemoryRecord,
  later: MemoryRecord,
  verdict: ConflictVerdict,
): Promise<string[]> {
  // A memory that was said again after its rival has outlasted it.
  if (own.at > later.at) return [];
  const conflictIds: string[] = [];
  const interrupted =
    trustOf(incoming) >= trustOf(later) ? await splitOffEarlier(draft, later, incoming.at) : undefined;
  if (interrupted) {
    const decision = { ...verdict, mistaken: false, older: interrupted, newer: own, since: incoming.validFrom };
    conflictIds.push(await applyDecision(draft, decision));
  }
  if (own.status === "active") {
    // The split may have taken its most trusted assertion with it.
    const newer = draft.latest(later) ?? later;
    const weighed = weighTrust(verdict, trustOf(own), trustOf(newer));
    conflictIds.push(await applyDecision(draft, { ...weighed, older: own, newer }));
  }
  return conflictIds;
}
