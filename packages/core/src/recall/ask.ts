import type { HubContext } from "../context.js";
import type { Answer } from "../memory/api.js";
import { toMemory } from "../memory/views.js";
import { findCandidates } from "./candidates.js";
import { type Chain, MATCH } from "./graph/chain.js";
import { type Question, readQuestion } from "./graph/question.js";
import { walk } from "./graph/walk.js";
import { noteRecalled } from "./recall.js";
import { prepareSearch, type RecallRequest } from "./request.js";

const MIN_COVERAGE = 0.6;

export async function ask(context: HubContext, userId: string, text: string, options: RecallRequest): Promise<Answer> {
  const question = readQuestion(text);
  if (!question.open) return { answer: null, evidence: [] };
  const search = await prepareSearch(context, userId, text, options);
  const seeds = [...(await findCandidates(search)).values()].map(({ record }) => record);
  const chains = await walk(search, question, seeds, { hops: Math.max(1, search.hops), beam: 32, fanOut: 32 });
  const chain = chains.find((candidate) => answers(question, candidate));
  const last = chain?.steps.at(-1);
  if (!chain || !last) return { answer: null, evidence: [] };
  const records = chain.steps.map(({ link }) => link.record);
  noteRecalled(search, records);
  return { answer: last.reversed ? last.link.claim.subject : last.link.claim.value, evidence: records.map(toMemory) };
}

function answers(question: Question, chain: Chain): boolean {
  const claim = chain.steps.at(-1)?.link.claim;
  if (!claim || claim.modality === "hypothetical" || (claim.polarity === "negative") !== question.negated) return false;
  return (
    chain.faithful &&
    chain.fit >= MATCH &&
    chain.coverage >= MIN_COVERAGE &&
    chain.supports.every((support) => support >= MATCH)
  );
}
