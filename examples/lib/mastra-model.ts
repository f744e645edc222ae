import type { MastraModelConfig } from "@mastra/core/llm";
import type { InputProcessor } from "@mastra/core/processors";
import { provider, SCRIPTED_REPLY, showMemory } from "./setup.ts";

const scripted: MastraModelConfig = {
  specificationVersion: "v2",
  provider: "scripted",
  modelId: "scripted",
  supportedUrls: {},
  doGenerate: async () => ({
    content: [{ type: "text", text: SCRIPTED_REPLY }],
    finishReason: "stop",
    usage: { inputTokens: 0, outputTokens: 0, totalTokens: 0 },
    warnings: [],
  }),
  doStream: () => Promise.reject(new Error("The scripted model does not stream.")),
};

/** The configured chat model or a scripted one. */
export const mastraModel: MastraModelConfig = provider
  ? { providerId: "example", modelId: provider.model, url: provider.url, apiKey: provider.apiKey }
  : scripted;

/** Prints what the model is told from memory. Mnemos does not need it. */
export const printMemory: InputProcessor = {
  id: "print-memory",
  processLLMRequest: ({ prompt }) =>
    showMemory(prompt.flatMap((message) => (message.role === "system" ? [message.content] : [])).join("\n")),
};
