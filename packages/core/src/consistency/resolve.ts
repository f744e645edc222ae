// Stage 3 of the check: log each contradiction, and settle it if the mode and the rules allow.
import { claimsOf } from "../ingest/derive.js";
import type { Draft } from "../ingest/draft.js";
import { trustOf } from "../ingest/new-record.js";
import { applyDecision, type Decision } from "../ingest/resolution.js";
import type { AutoResolve, ContradictionType } from "../memory/check.js";
import type { ConflictRecord, MemoryRecord } from "../memory/records.js";
import { isEpisodic, TIERS } from "../memory/tiers.js";
import type { Finding } from "./compare.js";

type Side = NonNullable<Decision["loser"]>;
type Pair = Record<Side, MemoryRecord>;
type Outcome = { loser: Side; reason: string } | { loser?: undefined; reason: string };

/** Returns the conflict's id, or nothing if the pair is already in the log or one side has gone meanwhile. */
export async function logFinding(
  draft: Draft,
  found: Finding,
  checkId: string,
  mode: AutoResolve,
): Promise<string | undefined> {
  const pair = await loadActivePair(draft, found);
  if (!pair) return undefined;
  const { older, newer } = pair;
  const [own, other] = older.userId === null ? [newer, older] : [older, newer];
  const logged = await draft.conflictsInvolving(own);
  if (logged.some((conflict) => conflict.older.id === other.id || conflict.newer.id === other.id)) return undefined;

  const [a, b] = rank(newer) < rank(older) ? [newer, older] : [older, newer];
  const finding = { type: typeOf(a, b), scannedId: a.id, tierA: a.tier, tierB: b.tier, mode };
  const { loser, reason } = outcomeOf(draft, pair, mode, found.verdict.strategy === "flag");
  const evidence = [...found.verdict.evidence, { source: "check" as const, detail: reason }];
  const strategy = loser ? "supersede" : "flag";
  const check = { checkId, finding: { ...finding, doubtful: found.verdict.strategy === "flag" } };
  return applyDecision(draft, { ...found.verdict, ...pair, strategy, mistaken: false, loser, evidence, check });
}

/** Applies a mode to a contradiction that an earlier check left pending. */
export async function settlePending(draft: Draft, listed: ConflictRecord, mode: AutoResolve): Promise<void> {
  const [conflict] = await draft.conflicts(listed.userId, [listed.id]);
  const pair = conflict?.state === "pending" ? await loadActivePair(draft, conflict) : undefined;
  if (!conflict?.finding || !pair) return;
  const { loser, reason } = outcomeOf(draft, pair, mode, conflict.finding.doubtful);
  if (!loser) return;
  await applyDecision(draft, {
    ...conflict,
    ...pair,
    strategy: "supersede",
    mistaken: false,
    loser,
    evidence: [...conflict.evidence.filter(({ source }) => source !== "check"), { source: "check", detail: reason }],
    check: { checkId: conflict.checkId, finding: { ...conflict.finding, mode } },
    settles: conflict,
  });
}

async function loadActivePair(draft: Draft, refs: Pick<ConflictRecord, Side>): Promise<Pair | undefined> {
  const sides = await draft.loadRefs([refs.older, refs.newer]);
  const [older, newer] = [sides.get(refs.older.id), sides.get(refs.newer.id)];
  if (older?.status !== "active" || newer?.status !== "active") return undefined;
  return { older, newer };
}

/** Side A is the entry that is scanned against the reference: the lower tier, or the user's own. */
function rank({ tier, userId }: MemoryRecord): number {
  return TIERS.indexOf(tier) * 2 + Number(userId === null);
}

function typeOf(a: MemoryRecord, b: MemoryRecord): ContradictionType {
  if (isEpisodic(a.tier) && isEpisodic(b.tier)) return "temporal-conflict";
  const isAboutUser = [a, b].some(({ claim }) => /^user\b/i.test(claim?.subject ?? ""));
  return isAboutUser && (a.tier === "user-profile" || b.tier === "user-profile")
    ? "identity-conflict"
    : "factual-conflict";
}

function outcomeOf(draft: Draft, pair: Pair, mode: AutoResolve, isDoubtful: boolean): Outcome {
  if (mode === "flag-for-review") return { reason: "The check flags what it finds for review." };
  if (isDoubtful) return { reason: "The two may both hold, so neither was retired." };
  const { older, newer } = pair;
  const byAge = mode === "keep-newest";
  if (!byAge && older.confidence === newer.confidence) return { reason: "Both have the same confidence." };
  // The older may have been said again since the pair was logged.
  const newerWins = byAge ? newer.at >= older.at : newer.confidence > older.confidence;
  const [winner, loser] = newerWins ? [newer, older] : [older, newer];

  const { retireShared } = draft.context.settings.consistencyCheck;
  if (loser.userId === null && !retireShared && !mayRetireShared(winner, byAge)) {
    return { reason: "A shared entry is not retired by a user's chat, or by an agent that may not share." };
  }
  if (trustOf(winner) < trustOf(loser)) return { reason: "The entry that would win comes from a less trusted agent." };
  if (claimsOf(loser).length > 1) return { reason: "The entry that would lose also says other things." };
  return {
    loser: newerWins ? "older" : "newer",
    reason: byAge ? "The newer was kept." : "The more confident was kept.",
  };
}

/** The latest assertion is what makes an entry the newer, but its confidence may have come from any. */
function mayRetireShared({ userId, tier, assertions }: MemoryRecord, byAge: boolean): boolean {
  const deciding = byAge ? assertions.slice(-1) : assertions;
  return userId === null || (tier !== "session" && deciding.every(({ mayShare }) => mayShare));
}
