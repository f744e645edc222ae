// Which chat turns a chat model is told. A turn's words can hold a value that has since changed, so few are.
import { CHAT } from "../memory/chat.js";
import { isQuestion, sentencesOf } from "../reading/sentences.js";
import { matchesFilter } from "../store/filter.js";
import type { Pool } from "./candidates.js";
import type { Ranked } from "./rank.js";
import type { Search } from "./request.js";

/** A fact is about what its turn is about, but was not itself what matched. */
const INHERITED_SHARE = 0.85;
/** A request or a remark tells the model little, so it must be recent and match well. */
const MIN_REMARK_SCORE = Number(process.env.REMARK ?? 0.35);

/** Puts the facts that still hold in the place of each turn that gave some, and drops what is never told. */
export async function putFactsForTurns({ context, scopes, filter }: Search, pool: Pool, query: string): Promise<void> {
  const turns = [...pool.values()].filter(({ record }) => record.kind === "turn");
  const stated = turns.filter(({ record }) => record.category !== null && record.factIds.length > 0);
  const ids = stated.flatMap(({ record }) => record.factIds);
  const facts = ids.length > 0 ? await context.store.getMemories(scopes, ids) : [];
  for (const turn of stated) {
    const own = facts.filter((fact) => turn.record.factIds.includes(fact.id) && matchesFilter(fact, filter));
    // A caller who asks for the session tier alone gets the turn.
    if (own.length > 0 || filter.tiers?.includes("user-profile") !== false) pool.delete(turn.record.id);
    for (const record of own) {
      const candidate = pool.get(record.id) ?? { ...turn, record, relevance: 0 };
      pool.set(record.id, { ...candidate, relevance: Math.max(candidate.relevance, INHERITED_SHARE * turn.relevance) });
    }
  }
  // The turn being answered is usually observed first, and the model has it already.
  const isLive = (text: string): boolean => text.trim() === query.trim();
  for (const { record } of turns) if (record.category === CHAT.pasted || isLive(record.text)) pool.delete(record.id);
}

export function isWorthTelling({ record, score, isOfNamedDay }: Ranked): boolean {
  if (record.kind !== "turn" || isOfNamedDay) return true;
  if (sentencesOf(record.text).every(isQuestion)) return false;
  return record.category !== CHAT.other || score >= MIN_REMARK_SCORE;
}
