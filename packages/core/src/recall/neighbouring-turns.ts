// A matter is named once, and the turns around it go on without naming it: "my power bill is huge", then "switch me to Lumo".
import { sessionKey } from "../memory/keys.js";
import type { Candidate } from "./pool.js";
import { labelFilter, type Search } from "./request.js";

const BEST_TURNS = 4;
/** Of a longer session, those most like the query. */
const TURNS_PER_SESSION = 16;
/** The share of a turn's relevance that goes to its neighbour at each distance. */
const SHARES = [
  { distance: -1, share: 0.5 },
  { distance: 1, share: 0.8 },
  { distance: 2, share: 0.6 },
];

/** The turns said just before and after those that match best. */
export async function neighbouringTurns(search: Search, matches: readonly Candidate[]): Promise<Candidate[]> {
  const best = matches
    .filter(({ record }) => record.kind === "turn" && record.sessionId !== null)
    .sort((a, b) => b.relevance - a.relevance)
    .slice(0, BEST_TURNS);
  if (best.length === 0) return [];
  const { context, scopes, vector } = search;
  const keys = [...new Set(best.map(({ record }) => sessionKey(record.sessionId ?? "")))];
  const filter = { ...labelFilter(search.request), kinds: ["turn" as const] };
  const found = await context.store.findByKeys({ scopes, filter, keys, vector, limitPerKey: TURNS_PER_SESSION });
  const turns = found.map(({ record }) => record).sort((a, b) => (a.id < b.id ? -1 : 1));
  return best.flatMap((match) => {
    const session = turns.filter(({ sessionId }) => sessionId === match.record.sessionId);
    const place = session.findIndex(({ id }) => id === match.record.id);
    return SHARES.flatMap(({ distance, share }) => {
      const record = place === -1 ? undefined : session[place + distance];
      return record ? { record, relevance: share * match.relevance, foundBy: match.foundBy } : [];
    });
  });
}
