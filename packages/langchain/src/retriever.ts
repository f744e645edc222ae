import { Document } from "@langchain/core/documents";
import { BaseRetriever, type BaseRetrieverInput } from "@langchain/core/retrievers";
import type { RecallHit, RecallOptions } from "@mnemos/core";
import { type LinkOptions, MemoryLink } from "@mnemos/core/integration";
import { checkCount } from "./count.js";

export interface MnemosRetrieverOptions extends LinkOptions, BaseRetrieverInput {
  /** LangChain gives a retriever nothing of the run, so it serves one user. */
  userId: string | undefined;
  /** The most documents to return. Default 4, as for LangChain's vector stores. */
  k?: number;
  /** Filters, `asOf`, `context` and the like. */
  recall?: Omit<RecallOptions, "limit">;
}

/** Recalls one user's memories, and the workspace's shared ones, as documents. */
export class MnemosRetriever extends BaseRetriever {
  lc_namespace = ["mnemos", "retrievers"];
  readonly #options: MnemosRetrieverOptions;
  readonly #link: MemoryLink;

  static override lc_name(): string {
    return "MnemosRetriever";
  }

  constructor(options: MnemosRetrieverOptions) {
    const link = new MemoryLink(options, ["userId", "k", "recall", "callbacks", "tags", "metadata", "verbose"]);
    checkCount(options.k, 1);
    const { callbacks, tags, metadata, verbose } = options;
    super({ callbacks, tags, metadata, verbose });
    this.#link = link;
    this.#options = options;
  }

  override async _getRelevantDocuments(query: string): Promise<Document[]> {
    const { agent, userId, recall, k = 4 } = this.#options;
    const hits = await this.#link.attempt("recall", userId, (user) =>
      agent.recall(user, query, { ...recall, limit: k }),
    );
    return hits?.map(toDocument) ?? [];
  }
}

function toDocument({ memory, score, disputed }: RecallHit): Document {
  const { id, text, status, tier, userId, agentId, sessionId, at, category, tags, context, confidence } = memory;
  const facts = { id, score, disputed, status, tier, userId, agentId, sessionId, at };
  return new Document({
    id,
    pageContent: text,
    metadata: { ...memory.metadata, ...facts, category, tags, context, confidence },
  });
}
