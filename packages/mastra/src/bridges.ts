import { Agent } from "@mastra/core/agent";
import type { MastraModelConfig } from "@mastra/core/llm";
import type { ChatModel, Embedder } from "@mnemos/core";

/** What every version of the AI SDK's embedding model has in common. */
interface EmbeddingModel {
  readonly provider: string;
  readonly modelId: string;
  readonly maxEmbeddingsPerCall?: number | PromiseLike<number | undefined>;
  doEmbed(options: { values: string[] }): PromiseLike<{ embeddings: number[][] }>;
}

/** A Mastra or AI SDK embedding model as a hub's `embedder`. It does not state its size, so the caller does. */
export function mastraEmbedder(model: EmbeddingModel, options: { dimensions: number; id?: string }): Embedder {
  return {
    id: options.id ?? `${model.provider}/${model.modelId}`,
    dimensions: options.dimensions,
    async embed(texts) {
      const batchSize = (await model.maxEmbeddingsPerCall) || texts.length;
      const vectors: Float32Array[] = [];
      for (let start = 0; start < texts.length; start += batchSize) {
        const values = texts.slice(start, start + batchSize);
        const { embeddings } = await model.doEmbed({ values });
        vectors.push(...embeddings.map((vector) => Float32Array.from(vector)));
      }
      return vectors;
    },
  };
}

/**
 * Whatever a Mastra agent takes as its `model`, for `llmJudge` and `llmExtractor`.
 * @experimental
 */
export function mastraChatModel(model: MastraModelConfig): ChatModel {
  // An agent of its own has no memory, and no tie to the user's stream.
  const agent = new Agent({ id: "mnemos", name: "Mnemos", instructions: "", model });
  return {
    async complete({ system, user, signal }) {
      return (await agent.generate(user, { instructions: system, abortSignal: signal })).text;
    },
  };
}
