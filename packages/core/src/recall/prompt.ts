import type { HubContext } from "../context.js";
import { type PromptEntry, renderBlock } from "./prompt-block.js";
import { isRelevant } from "./rank.js";
import { findHits, type Hit, noteRecalled } from "./recall.js";
import { type PromptRequest, prepareSearch } from "./request.js";

const DEFAULT_MAX_TOKENS = 1000;

export async function recallForPrompt(
  context: HubContext,
  userId: string,
  query: string,
  options: PromptRequest,
): Promise<string> {
  const search = await prepareSearch(context, userId, query, options);
  const hits = (await findHits(search)).filter(isRelevant);
  const { text, shown } = renderBlock(hits.map(toEntry), options.maxTokens ?? DEFAULT_MAX_TOKENS);
  noteRecalled(
    search,
    hits.map(({ record }) => record).filter(({ id }) => shown.has(id)),
  );
  return text;
}

function toEntry({ record, disputed, predecessor }: Hit): PromptEntry {
  const wasPreferred = predecessor?.status === "superseded" && !predecessor.mistaken;
  return { memory: record, disputed, earlier: wasPreferred ? predecessor : undefined };
}
