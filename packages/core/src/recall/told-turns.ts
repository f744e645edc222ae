// Which chat turns a chat model is told. A turn's words can hold a value that has since changed, so few are.
import { CHAT } from "../memory/chat.js";
import { ownWords } from "../reading/own-words.js";
import { isQuestion, sentencesOf } from "../text/sentences.js";
import { addFactsOf } from "./candidates.js";
import type { Pool, Ranked } from "./pool.js";
import type { Search } from "./request.js";

/** A request or a remark tells the model little, so it must be recent and match well. */
const MIN_REMARK_SCORE = 0.35;

/** Puts the facts that still hold in the place of each turn that gave some, and drops what is never told. */
export async function putFactsForTurns(search: Search, pool: Pool, query: string): Promise<void> {
  const turns = [...pool.values()].filter(({ record }) => record.kind === "turn");
  // A caller who asks for the session tier alone gets the turns.
  if (search.filter.tiers?.includes("user-profile") ?? true) {
    const stated = turns.filter(({ record }) => record.category !== null && record.factIds.length > 0);
    await addFactsOf(search, pool, stated);
    for (const { record } of stated) pool.delete(record.id);
  }
  // The turn being answered is usually observed first, and the model has it already.
  const isLive = (text: string): boolean => text.trim() === query.trim();
  for (const { record } of turns) if (record.category === CHAT.pasted || isLive(record.text)) pool.delete(record.id);
  for (const hit of turns.filter(({ record }) => record.category === CHAT.unread)) {
    const { text, holdsOthers } = ownWords(hit.record.text);
    if (holdsOthers) hit.record = { ...hit.record, text: text.replace(/\s+/g, " ").trim() };
  }
}

export function isWorthTelling({ record, score, isOfNamedDay }: Ranked): boolean {
  if (record.kind !== "turn" || isOfNamedDay) return true;
  if (sentencesOf(record.text).every(isQuestion)) return false;
  return record.category !== CHAT.other || score >= MIN_REMARK_SCORE;
}
