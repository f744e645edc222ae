import { describe, expect, it, onTestFinished } from "vitest";
import {
  type HubOptions,
  llmExtractor,
  llmJudge,
  MemoryHub,
  type MnemosError,
  openAiCompatibleChat,
} from "../../index.js";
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

describe("a hub with an LLM judge", () => {
  const [OLDER, NEWER] = ["The VPN is down", "The VPN is working fine again"];
  const ruling = (verdict: string) => chatServer(JSON.stringify({ verdict, confidence: 0.95, reason: "As stated." }));

  /** With no contradiction model, every pair that structure cannot settle goes to the judge. */
  async function afterBoth(server: { url: string }, timeoutMs?: number) {
    const opened = open({ contradictionModel: false, judge: llmJudge(chatAt(server), { timeoutMs }) });
    await opened.agent.remember("ada", OLDER);
    return { ...opened, ...(await opened.agent.remember("ada", NEWER)) };
  }

  it("retires the older fact on the judge's word, and records its reason", async () => {
    const { active, conflicts } = await afterBoth(await ruling("changed"));
    expect(await active()).toEqual([NEWER]);
    expect(conflicts[0]?.evidence).toContainEqual(expect.objectContaining({ source: "judge", detail: "As stated." }));
  });

  it("keeps both when the judge finds them compatible", async () => {
    const { active, conflicts } = await afterBoth(await ruling("compatible"));
    expect([await active(), conflicts]).toEqual([[OLDER, NEWER], []]);
  });

  it.each(FAULTS)("keeps both and flags the pair after $fault", async ({ code, timeoutMs, start }) => {
    const { active, conflicts, errors } = await afterBoth(await start(), timeoutMs);
    expect(await active()).toEqual([OLDER, NEWER]);
    expect(conflicts).toMatchObject([{ strategy: "flag", state: "pending" }]);
    expect(errors).toMatchObject([{ code }]);
  });

  it("does not ask about a clear case", async () => {
    const server = await ruling("compatible");
    const { agent, active } = open({ judge: llmJudge(chatAt(server)) });
    for (const text of ["Deadline is March 15", "Deadline is April 30"]) await agent.remember("ada", text);
    expect([await active(), server.requests]).toEqual([["Deadline is April 30"], []]);
  });
});
