import { fork } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { blocksIn, toldAsCurrent } from "./adapters/prompts.ts";

function start(framework, path) {
  const child = fork(join(import.meta.dirname, "story-process.ts"), [framework, path], { execArgv: [] });
  const exit = once(child, "exit");
  onTestFinished(() => child.kill());
  return {
    async say(text, userId = "user_123") {
      child.send({ userId, text });
      const died = exit.then(([code]) => expect.fail(`The ${framework} process exited with ${code}`));
      return (await Promise.race([once(child, "message"), died]))[0];
    },
    async stop() {
      child.disconnect();
      expect(await exit).toEqual([0, null]);
    },
  };
}

function expectVue(prompt) {
  expect(blocksIn(prompt)).toHaveLength(1);
  expect(toldAsCurrent(prompt)).toContain("Vue");
  expect(toldAsCurrent(prompt)).not.toContain("React");
}

it("a LangChain agent and a Mastra agent in two processes are both told Vue, also after a restart", async () => {
  const folder = mkdtempSync(join(tmpdir(), "mnemos-story-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const startBoth = () => ["langchain", "mastra"].map((framework) => start(framework, join(folder, "memory.db")));
  const question = "Which framework should I use for my new app?";

  const [coder, planner] = startBoth();
  await coder.say("I prefer React");
  expect(toldAsCurrent(await planner.say(question))).toContain("React");
  expectVue(await planner.say("I switched to Vue"));

  // The coder's own thread still holds the old turn, so the block must say that it no longer holds.
  const prompt = await coder.say(question);
  expectVue(prompt);
  expect(prompt).toContainEqual({ role: "human", text: "I prefer React" });
  expect(blocksIn(prompt)[0]).toMatch(/earlier/i);
  expect(blocksIn(prompt)[0]).toContain("React");
  await Promise.all([coder.stop(), planner.stop()]);

  for (const agent of startBoth()) {
    expectVue(await agent.say(question));
    expect(JSON.stringify(await agent.say(question, "user_1234"))).not.toMatch(/Vue|React/);
    await agent.stop();
  }
});
