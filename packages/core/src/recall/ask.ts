import type { HubContext } from "../context.js";
import type { Answer } from "../memory/api.js";
import { toMemory } from "../memory/views.js";
import { findHits } from "./recall.js";
import { prepareSearch, type RecallRequest } from "./request.js";

export async function ask(
  context: HubContext,
  userId: string,
  question: string,
  options: RecallRequest,
): Promise<Answer> {
  const hits = await findHits(await prepareSearch(context, userId, question, options));
  const record = hits.find((hit) => hit.relevance > 0.5 && hit.record.claim)?.record;
  return { answer: record?.claim?.value ?? null, evidence: record ? [toMemory(record)] : [] };
}
