import { describe, expect, it, onTestFinished } from "vitest";
import { type HubOptions, llmExtractor, MemoryHub, type MnemosError, openAiCompatibleChat } from "../../index.js";
import { chatServer, loopback } from "../loopback.test-util.js";

const chatAt = ({ url }: { url: string }) => openAiCompatibleChat({ baseUrl: url, model: "small" });

function open(options: HubOptions) {
  const hub = new MemoryHub({ path: ":memory:", ...options });
  onTestFinished(() => hub.close());
  const errors: MnemosError[] = [];
  hub.on("error", (error) => errors.push(error));
  const agent = hub.agent("assistant");
  const active = async () => (await agent.list("ada")).memories.map(({ text }) => text).sort();
  return { agent, errors, active };
}

const FAULTS = [
  { fault: "nonsense", code: "MODEL_FAILED", timeoutMs: 60_000, start: () => chatServer("Certainly!") },
  {
    fault: "an error",
    code: "MODEL_FAILED",
    timeoutMs: 60_000,
    start: () => loopback((response) => response.writeHead(500).end()),
  },
  { fault: "silence", code: "TIMEOUT", timeoutMs: 100, start: () => loopback(() => undefined) },
];

describe("a hub with an LLM extractor", () => {
  it("stores the model's facts, and shows it only the user's turns", async () => {
    const server = await chatServer('{"facts":[{"text":"User keeps bees"}]}');
    const { agent } = open({ extractor: llmExtractor(chatAt(server)) });
    const { facts } = await agent.observe("ada", [
      { role: "user", content: "got stung checking the hives again" },
      { role: "assistant", content: "Ouch!" },
    ]);
    expect(facts.map(({ text }) => text)).toEqual(["User keeps bees"]);
    expect(server.requests.map(({ body }) => body)).toEqual([expect.stringContaining("checking the hives")]);
  });

  it.each(FAULTS)("reports $fault and uses the built-in reader", async ({ code, timeoutMs, start }) => {
    const { agent, errors } = open({ extractor: llmExtractor(chatAt(await start()), { timeoutMs }) });
    const { facts } = await agent.observe("ada", [{ role: "user", content: "I live in Oslo" }]);
    expect(facts).toMatchObject([{ text: expect.stringContaining("Oslo") }]);
    expect(errors).toMatchObject([{ code }]);
  });
});
