import type { HubContext } from "../context.js";
import type { Answer } from "../memory/api.js";
import { toMemory } from "../memory/views.js";
import { findCandidates } from "./candidates.js";
import { chooseAnswer } from "./graph/answer.js";
import { readQuestion } from "./graph/question.js";
import { walk } from "./graph/walk.js";
import { isInContext } from "./rank.js";
import { noteRecalled } from "./recall.js";
import { prepareSearch, type RecallRequest } from "./request.js";

/** Wider than recall's, since one question can afford it and a missed link is a missed answer. */
const REACH = { beam: 32, fanOut: 32 };
const MIN_LIMIT = 15;

export async function ask(context: HubContext, userId: string, text: string, options: RecallRequest): Promise<Answer> {
  const question = readQuestion(text);
  if (!question.open) return { answer: null, evidence: [] };
  const search = await prepareSearch(context, userId, text, {
    ...options,
    limit: Math.max(MIN_LIMIT, options.limit ?? 0),
  });
  const seeds = [...(await findCandidates(search)).values()].map(({ record }) => record);
  const chains = await walk(search, question, () => seeds, { hops: Math.max(1, search.hops), ...REACH });
  const wanted = options.context;
  const inContext = chains.filter(
    ({ steps }) => wanted !== undefined && steps.some(({ link }) => isInContext(link.record, wanted)),
  );
  const chain = (await chooseAnswer(context, question, inContext)) ?? (await chooseAnswer(context, question, chains));
  const last = chain?.steps.at(-1);
  if (!chain || !last) return { answer: null, evidence: [] };
  const records = [...new Set(chain.steps.map(({ link }) => link.record))];
  noteRecalled(search, records);
  return {
    answer: last.link.stated[last.reversed ? "subject" : "value"],
    evidence: records.map((record) => toMemory(record)),
  };
}
