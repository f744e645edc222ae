import type { ChatModel, Embedder } from "@mnemos/core";
import { type EmbeddingModel, embedMany, generateText, type LanguageModel } from "ai";

/** An AI SDK embedding model as a hub's `embedder`. It does not state its size, so the caller does. */
export function aiSdkEmbedder(model: EmbeddingModel, options: { dimensions: number; id?: string }): Embedder {
  return {
    id: options.id ?? (typeof model === "string" ? model : `${model.provider}/${model.modelId}`),
    dimensions: options.dimensions,
    async embed(values) {
      const { embeddings } = await embedMany({ model, values, telemetry: { isEnabled: false } });
      return embeddings.map((vector) => Float32Array.from(vector));
    },
  };
}

/**
 * An AI SDK language model for `llmJudge` and `llmExtractor`. Give it one that has no `mnemosMiddleware`.
 * @experimental
 */
export function aiSdkChatModel(model: LanguageModel): ChatModel {
  return {
    async complete({ system, user, signal }) {
      // Memory text in a trace would be beyond erasure's reach.
      const call = { instructions: system, prompt: user, abortSignal: signal, telemetry: { isEnabled: false } };
      return (await generateText({ model, ...call })).text;
    },
  };
}
