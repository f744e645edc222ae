import type { MastraModelConfig } from "@mastra/core/llm";
import type { InputProcessor } from "@mastra/core/processors";
import { promptText, provider, SCRIPTED_REPLY, showMemory } from "./setup.ts";

/** The configured chat model, or a scripted one that always says this. */
export function modelSaying(text: string): MastraModelConfig {
  if (provider) return { providerId: "example", modelId: provider.model, url: provider.url, apiKey: provider.apiKey };
  const end = { finishReason: "stop", usage: { inputTokens: 0, outputTokens: 0, totalTokens: 0 } } as const;
  return {
    specificationVersion: "v2",
    provider: "scripted",
    modelId: "scripted",
    supportedUrls: {},
    doGenerate: async () => ({ content: [{ type: "text", text }], ...end, warnings: [] }),
    doStream: async () => ({
      stream: new ReadableStream({
        start(controller) {
          controller.enqueue({ type: "text-delta", id: "0", delta: text });
          controller.enqueue({ type: "finish", ...end });
          controller.close();
        },
      }),
    }),
  };
}

export const mastraModel = modelSaying(SCRIPTED_REPLY);

/** Prints what the model is told from memory. Mnemos does not need it. */
export const printMemory: InputProcessor = {
  id: "print-memory",
  processLLMRequest: ({ prompt }) => showMemory(promptText(prompt)),
};
