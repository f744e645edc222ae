import { randomUUID } from "node:crypto";
import { localEmbedder } from "@mnemos/core";

const usage = { inputTokens: 1, outputTokens: 1, totalTokens: 2 };

function textOf({ content }) {
  if (typeof content === "string") return content;
  return content.map((part) => part.text ?? JSON.stringify(part.output?.value ?? part.input) ?? "").join("\n");
}

/** Records its prompts and plays a script, of which each step is a text, an Error, `{ tool, args }` or a function. */
export function recordingModel(...script) {
  async function respond(options) {
    const prompt = options.prompt.map((message) => ({ role: message.role, text: textOf(message) }));
    model.prompts.push(prompt);
    model.offered = options.tools ?? [];
    const next = script.shift() ?? "ok";
    const step = typeof next === "function" ? await next(prompt) : next;
    if (step instanceof Error) throw step;
    if (typeof step === "string") return { part: { type: "text", text: step }, finishReason: "stop" };
    const call = { toolCallId: randomUUID(), toolName: step.tool, input: JSON.stringify(step.args ?? {}) };
    return { part: { type: "tool-call", ...call }, finishReason: "tool-calls" };
  }
  const model = {
    specificationVersion: "v2",
    provider: "test",
    modelId: "recording",
    supportedUrls: {},
    prompts: [],
    offered: [],
    async doGenerate(options) {
      const { part, finishReason } = await respond(options);
      return { content: [part], finishReason, usage, warnings: [] };
    },
    async doStream(options) {
      const { part, finishReason } = await respond(options);
      const text = ["text-start", "text-delta", "text-end"].map((type) => ({ type, id: "0", delta: part.text }));
      const parts = part.type === "text" ? text : [part];
      return { stream: ReadableStream.from([...parts, { type: "finish", finishReason, usage }]) };
    },
  };
  return model;
}

/** The same model in the AI SDK's present form. */
export function currentModel(recording) {
  const tokens = { inputTokens: { total: 1 }, outputTokens: { total: 1 } };
  const upgrade = (end) => ({ ...end, finishReason: { unified: end.finishReason }, usage: tokens });
  const transform = (part, controller) => controller.enqueue(part.type === "finish" ? upgrade(part) : part);
  return {
    ...recording,
    specificationVersion: "v4",
    doGenerate: async (options) => upgrade(await recording.doGenerate(options)),
    doStream: async (options) => ({
      stream: (await recording.doStream(options)).stream.pipeThrough(new TransformStream({ transform })),
    }),
  };
}

/** The real local embedder in the shape of an AI SDK model, with a small batch limit that it enforces. */
export function embeddingModel() {
  const local = localEmbedder();
  return {
    specificationVersion: "v2",
    provider: "test",
    modelId: "local",
    maxEmbeddingsPerCall: 2,
    supportsParallelCalls: false,
    async doEmbed({ values }) {
      if (values.length > 2) throw new Error("too many values");
      return { embeddings: (await local.embed(values)).map((vector) => [...vector]) };
    },
  };
}
