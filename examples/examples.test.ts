import { execFile } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { promisify } from "node:util";
import { describe, expect, it, onTestFinished } from "vitest";

async function run(example, env = {}) {
  const options = { cwd: import.meta.dirname, env: { ...process.env, MNEMOS_CHAT_MODEL: "", ...env } };
  const { stdout, stderr } = await promisify(execFile)(process.execPath, [example], options);
  expect(stderr).not.toContain("MnemosWarning");
  return stdout;
}

const lastTold = (output) => output.slice(output.lastIndexOf("told:"));

describe("with the scripted model", () => {
  it.each([
    ["story.ts", "preference_evolution", "Vue", undefined],
    ["buffer-memory.ts", "Oslo", "Lisbon", undefined],
    ["create-agent.ts", "Acme", "Globex", "Initech"],
    ["mastra-agent.ts", "factual_correction", "April 30", "March 15"],
    ["ai-sdk.ts", "factual_correction", "April 30", "March 15"],
    ["langgraph.ts", "Oslo", "Lisbon", undefined],
    ["customer-team.ts", "factual_correction", "it@example.com", "ops@example.com"],
  ])("%s resolves its conflict and tells the last agent the outcome", async (example, conflict, current, absent) => {
    const output = await run(example);
    expect(output).toContain("Chat model: scripted");
    expect(/conflict:[\s\S]*?told:/.exec(output)?.[0]).toContain(conflict);
    expect(lastTold(output)).toContain(current);
    if (absent) expect(lastTold(output)).not.toContain(absent);
  });
});

it("langgraph-store.ts stops finding the note that another agent has ended", async () => {
  const told = lastTold(await run("langgraph-store.ts"));
  expect(told).toContain("peanuts");
  expect(told).not.toContain("500");
});

it("tracing.ts prints a write with its conflict and a search, and no memory text", async () => {
  const output = await run("tracing.ts");
  expect(output).toMatch(/upsert_memory[\s\S]*event mnemos.conflict[\s\S]*search_memory/);
  expect(output).not.toContain("budget");
});

it("mastra-memories.ts labels the working memory that is out of date, beside the observer's notes", async () => {
  const output = await run("mastra-memories.ts");
  expect(output.slice(output.lastIndexOf("working:"))).toMatch(/no longer current: Oslo[\s\S]*notes: .*\w/);
  expect(lastTold(output)).toContain("Lisbon");
});

it("sends both frameworks' prompts to an OpenAI-compatible provider when one is configured", async () => {
  const requests = [];
  const server = createServer(async (request, response) => {
    requests.push({ url: request.url, key: request.headers.authorization, body: await json(request) });
    const choice = { index: 0, finish_reason: "stop", message: { role: "assistant", content: "From the provider" } };
    response.setHeader("content-type", "application/json");
    response.end(JSON.stringify({ id: `reply-${requests.length}`, model: "small", choices: [choice] }));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close());

  const OPENAI_BASE_URL = `http://127.0.0.1:${server.address().port}/v1`;
  const output = await run("story.ts", { MNEMOS_CHAT_MODEL: "small", OPENAI_API_KEY: "test-key", OPENAI_BASE_URL });

  expect(output).not.toContain("scripted");
  expect(output.match(/From the provider/g)).toHaveLength(4);
  for (const request of requests) {
    expect(request).toMatchObject({ url: "/v1/chat/completions", key: "Bearer test-key", body: { model: "small" } });
  }
  for (const { body } of requests.slice(2)) expect(JSON.stringify(body.messages)).toContain("Vue");
});
