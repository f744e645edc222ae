import type { EmbeddingsInterface } from "@langchain/core/embeddings";
import type { BaseLanguageModelInput } from "@langchain/core/language_models/base";
import { type BaseMessage, HumanMessage, SystemMessage } from "@langchain/core/messages";
import type { RunnableInterface } from "@langchain/core/runnables";
import type { ChatModel, Embedder } from "@mnemos/core";
import { textOf } from "@mnemos/core/integration";

/** LangChain embeddings as a hub's `embedder`. They do not state their model or size, so the caller does. */
export function langchainEmbedder(
  embeddings: Pick<EmbeddingsInterface, "embedDocuments">,
  { id, dimensions }: { id: string; dimensions: number },
): Embedder {
  return {
    id,
    dimensions,
    embed: async (texts) => (await embeddings.embedDocuments(texts)).map((vector) => Float32Array.from(vector)),
  };
}

/**
 * A LangChain chat model for `llmJudge` and `llmExtractor`.
 * @experimental
 */
export function langchainChatModel(
  model: Pick<RunnableInterface<BaseLanguageModelInput, BaseMessage>, "invoke">,
): ChatModel {
  return {
    async complete({ system, user, signal }) {
      // It runs inside the user's call, whose callbacks it would inherit and stream its tokens to.
      const config = { signal, callbacks: [], tags: ["nostream"] };
      const reply = await model.invoke([new SystemMessage(system), new HumanMessage(user)], config);
      return textOf(reply.content);
    },
  };
}
