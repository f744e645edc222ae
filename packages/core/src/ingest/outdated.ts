// Holds statements that are kept elsewhere, such as in a framework's own memory, against what is known.

import { type HubContext, OPERATOR } from "../context.js";
import { breathe } from "../memory/breathe.js";
import { SURE_FACT } from "../memory/chat.js";
import type { MemoryRecord } from "../memory/records.js";
import { SEMANTIC_TIERS } from "../memory/tiers.js";
import { findComparable } from "./candidates.js";
import { Draft } from "./draft.js";
import { type Author, newRecord, type Saying } from "./new-record.js";
import { retires } from "./resolution.js";
import { compareWith } from "./rivals.js";
import { Preparation } from "./write-saying.js";

const FACTS_PER_CLAIM = 3;

/** The texts that a current fact would retire if it had been said after them. The draft is never committed. */
export async function findOutdated(
  context: HubContext,
  { userId, author }: { userId: string; author: Author },
  texts: readonly string[],
): Promise<string[]> {
  const draft = new Draft(context, OPERATOR, "findOutdated");
  await draft.enter(userId);
  const sayings = texts.map((text): Saying => ({ userId, author, text, at: draft.now, tier: "user-profile" }));
  const preparation = new Preparation(context);
  await preparation.embed(sayings);
  const outdated: string[] = [];
  for (const saying of sayings) {
    const ended: boolean[] = [];
    for (const statement of preparation.statementsOf(saying)) {
      const claim = newRecord(draft, saying, { kind: "statement", ...statement });
      ended.push(await isEnded(draft, claim, preparation.vectorOf(statement.text)));
    }
    if (ended.length > 0 && ended.every(Boolean)) outdated.push(saying.text);
    await breathe();
  }
  return outdated;
}

async function isEnded(draft: Draft, claim: MemoryRecord, vector: Float32Array): Promise<boolean> {
  const current = {
    tiers: SEMANTIC_TIERS,
    kinds: ["statement"],
    statuses: ["active"],
    unexpiredAt: draft.now,
  } as const;
  const facts = (await findComparable(draft, claim, vector, current)).slice(0, FACTS_PER_CLAIM);
  const withoutJudge = { ...draft.context, judge: null };
  let ended = false;
  for (const fact of facts) {
    const older = { ...claim, at: fact.at, validFrom: fact.validFrom };
    const { repeats, rivals } = await compareWith(withoutJudge, fact, [older]);
    if (repeats.length > 0) return false;
    ended ||= fact.confidence >= SURE_FACT && rivals.some(({ verdict }) => retires(verdict));
  }
  return ended;
}
