// Words from chat are cut from their conversation, so it takes more for them to retire a memory than for a caller's.
import { namesMatter } from "../claims/keys.js";
import { flagged } from "../conflicts/verdict.js";
import { CHAT, OWN_FACT, SURE_FACT } from "../memory/chat.js";
import type { MemoryRecord } from "../memory/records.js";
import { sourceIdsOf } from "./new-record.js";
import { retires } from "./resolution.js";
import type { Rival } from "./rivals.js";

/** The pair model is sure from this probability. */
const SURE_CHANGE = 0.8;
const NO_FACT = "The reader was not sure that the newer statement is a lasting fact of the user's own.";
const OTHER_MATTER = "The newer statement comes from chat, and the two may be about different matters.";

function doubtOf(newer: MemoryRecord, older: MemoryRecord, { verdict }: Rival): string | undefined {
  if (verdict.strategy === "coexist") return undefined;
  const isSure = verdict.confidence >= SURE_CHANGE;
  if (newer.confidence < (isSure ? OWN_FACT : SURE_FACT)) return NO_FACT;
  const isGuess = !isSure && verdict.evidence.every(({ source }) => source === "model");
  const isOneMatter = older.derived.keys.some((key) => namesMatter(key) && newer.derived.keys.includes(key));
  // An action is known to have changed something.
  return retires(verdict) && isGuess && !isOneMatter && newer.category !== CHAT.action ? OTHER_MATTER : undefined;
}

/** The rival, left for review if the newer of the two comes from chat and is in doubt. */
export function weighDoubt(rival: Rival, incoming: MemoryRecord, isFromChat: boolean): Rival {
  const { record, verdict } = rival;
  const detail =
    record.at <= incoming.at
      ? isFromChat && doubtOf(incoming, record, rival)
      : sourceIdsOf(record).length > 0 && doubtOf(record, incoming, rival);
  return detail ? { record, verdict: flagged(verdict, { source: "model", detail }) } : rival;
}
