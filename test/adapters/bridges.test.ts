import { aiSdkChatModel, aiSdkEmbedder } from "@mnemos/ai-sdk";
import { llmExtractor, llmJudge, localEmbedder } from "@mnemos/core";
import { langchainChatModel, langchainEmbedder } from "@mnemos/langchain";
import { mnemosMiddleware } from "@mnemos/langchain/middleware";
import { mastraChatModel, mastraEmbedder } from "@mnemos/mastra";
import { createAgent } from "langchain";
import { describe, expect, it } from "vitest";
import { RecordingModel } from "./langchain-model.ts";
import { currentModel, embeddingModel, recordingModel } from "./mastra-model.ts";
import { facts, openHub, PATIENT } from "./support.ts";
import { aiSdkSurface, langchainSurface, mastraSurface } from "./surfaces.ts";

const embeddings = { embedDocuments: async (texts) => (await localEmbedder().embed(texts)).map((v) => [...v]) };
const VERDICT = JSON.stringify({ verdict: "changed", confidence: 0.9, reason: "A move." });
const FACTS = JSON.stringify({ facts: [{ text: "User keeps bees" }] });

describe.each([
  {
    name: "LangChain",
    embedder: (dimensions) => langchainEmbedder(embeddings, { id: "local", dimensions }),
    model: (...script) => new RecordingModel(...script),
    bridge: langchainChatModel,
    surface: langchainSurface,
  },
  {
    name: "Mastra",
    embedder: (dimensions) => mastraEmbedder(embeddingModel(), { dimensions }),
    model: recordingModel,
    bridge: mastraChatModel,
    surface: mastraSurface,
  },
  {
    name: "AI SDK",
    embedder: (dimensions) => aiSdkEmbedder({ ...embeddingModel(), specificationVersion: "v4" }, { dimensions }),
    model: recordingModel,
    bridge: (model) => aiSdkChatModel(currentModel(model)),
    surface: aiSdkSurface,
  },
])("$name", ({ embedder, model, bridge, surface }) => {
  it("embeddings serve as the embedder", async () => {
    const agent = openHub({ embedder: embedder(384) }).agent("a");
    const texts = ["User has a beagle", "User plays the cello", "User drives a Volvo", "User speaks Polish"];
    await agent.rememberMany(
      "u",
      texts.map((text) => ({ text })),
    );
    expect((await agent.recall("u", "musical instrument"))[0].memory.text).toBe("User plays the cello");
  });

  it("a wrong size for them is refused", async () => {
    const agent = openHub({ embedder: embedder(1536) }).agent("a");
    await expect(agent.remember("u", "User has a beagle")).rejects.toThrow(/1536/);
  });

  it("a chat model serves as the judge", async () => {
    const chat = model(VERDICT);
    const judgement = await llmJudge(bridge(chat)).judge({ older: "Lives in Oslo", newer: "Lives in Lima" });
    expect(judgement).toMatchObject({ verdict: "changed", confidence: 0.9 });
    expect(chat.prompts[0]).toMatchObject([{ role: "system" }, { text: expect.stringContaining("Lima") }]);
  });

  it("a chat model serves as the extractor, unseen in the user's stream", async () => {
    const hub = openHub({ extractor: llmExtractor(bridge(model(FACTS))) });
    const { send } = surface({ agent: hub.agent("a"), ...PATIENT }, { stream: true });
    expect(await send("u", "My bees swarmed again")).toBe("ok");
    expect(await facts(hub, "u")).toEqual(["User keeps bees"]);
  });

  it("a chat model's failure is passed on", async () => {
    const request = { system: "Judge.", user: "This.", signal: new AbortController().signal };
    await expect(bridge(model(new Error("overloaded"))).complete(request)).rejects.toThrow("overloaded");
  });
});

it("a bridged model is also unseen in LangChain's streamEvents", async () => {
  const hub = openHub({ extractor: llmExtractor(langchainChatModel(new RecordingModel(FACTS))) });
  const middleware = [mnemosMiddleware({ agent: hub.agent("a"), userId: "u", ...PATIENT })];
  const agent = createAgent({ model: new RecordingModel(), middleware });
  const events = await Array.fromAsync(agent.streamEvents({ messages: "My bees swarmed again" }, { version: "v2" }));
  const tokens = events.filter(({ event }) => event === "on_chat_model_stream").map(({ data }) => data.chunk.text);
  expect(tokens).toEqual(["ok"]);
  expect(await facts(hub, "u")).toEqual(["User keeps bees"]);
});
