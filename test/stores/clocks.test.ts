import type { Agent } from "@mnemos/core";
import { expect, it } from "vitest";
import { describeOnBothStores, type Location } from "./backends.ts";
import { activeTexts, expectOneValueWithItsTrail, hubAt, listAll } from "./hubs.ts";
import { fact, WITHOUT_MODELS } from "./word-embedder.ts";

const NOON = Date.parse("2026-01-01T12:00:00Z");
const [SECOND, HOUR, YEAR] = [1_000, 3_600_000, 365 * 86_400_000];

const machine = (location: Location, offsetMs: number) =>
  hubAt(location, { ...WITHOUT_MODELS, clock: () => new Date(NOON + offsetMs) }).agent;
const factsOf = async (agent: Agent) =>
  (await listAll(agent, "ana", { tiers: ["user-profile", "knowledge-base"] })).map(({ text }) => text);

const WRITES: Record<string, (agent: Agent, text: string) => Promise<unknown>> = {
  remember: (agent, text) => agent.remember("ana", text),
  rememberMany: (agent, text) => agent.rememberMany("ana", [{ text }, { text }]),
  observe: (agent, content) => agent.observe("ana", [{ role: "user", content }]),
  share: (agent, text) => agent.share(text),
  "items.put": (agent, text) =>
    agent.items.put("ana", { namespace: [], key: text, value: text, passages: [{ place: "", text }] }),
};

describeOnBothStores("clocks that disagree", (backend) => {
  for (const [name, write] of Object.entries(WRITES)) {
    it.each([2 * SECOND, YEAR])(`make the later ${name} the newer, %i ms apart`, async (skew) => {
      const location = backend.create();
      const [fast, slow] = [machine(location, skew), machine(location, 0)];
      await write(fast, "I prefer React");
      await write(slow, "I switched to Vue");
      expect(await factsOf(slow)).toEqual(["I switched to Vue"]);
    });
  }

  it("make an imported chat with no dates the newer", async () => {
    const location = backend.create();
    await machine(location, 2 * SECOND).remember("ana", "I prefer React");
    const { hub, agent } = hubAt(location, { ...WITHOUT_MODELS, clock: () => new Date(NOON) });
    await hub.import(JSON.stringify([{ role: "user", content: "I switched to Vue" }]), { userId: "ana" });
    expect(await factsOf(agent)).toEqual(["I switched to Vue"]);
  });

  it("do not let the end of an undated chat outdate what was said while it was imported", async () => {
    let now = NOON;
    const { hub, agent } = hubAt(backend.create(), { ...WITHOUT_MODELS, clock: () => new Date(now++) });
    const chat = ["Hello?", "I live in Paris"].map((content) => ({ role: "user", content }));
    let said: Promise<unknown> | undefined;
    const onProgress = () => {
      said ??= agent.remember("ana", "I live in Oslo");
    };
    await hub.import(JSON.stringify(chat), { userId: "ana", onProgress });
    await said;
    expect(await factsOf(agent)).toEqual(["I live in Oslo"]);
  });

  it("keep the order of many writes that take turns, and of an update", async () => {
    const location = backend.create();
    const agents = [HOUR, 0, -HOUR].map((offset) => machine(location, offset));
    let id = "";
    for (const [index, agent] of [...agents, ...agents].entries()) {
      ({ id } = (await agent.remember("ana", ...fact("desk", `d${index}`))).memory);
      expect(await activeTexts(agent, "ana")).toEqual([`My desk is d${index}`]);
    }
    const slowest = agents[2] as Agent;
    await expectOneValueWithItsTrail(slowest, "ana");
    expect((await slowest.update("ana", id, "My desk is d9")).memory.at).toBe(new Date(NOON + HOUR + 6).toISOString());
  });

  it("leave a given time as it is, and do not let a broken clock misdate other facts", async () => {
    const location = backend.create();
    const [broken, sound] = [machine(location, 10 * YEAR), machine(location, 0)];
    await broken.remember("ana", ...fact("desk", "d1"));
    expect((await sound.remember("ana", ...fact("city", "Oslo"))).memory.at).toBe(new Date(NOON).toISOString());
    const [text, options] = fact("city", "Rome");
    const { memory } = await sound.remember("ana", text, { ...options, at: new Date(NOON - HOUR) });
    expect(memory.status).not.toBe("active");
  });

  it("do not let the end of a long list outdate what was said while it ran", async () => {
    let now = NOON;
    const { agent } = hubAt(backend.create(), { ...WITHOUT_MODELS, clock: () => new Date(now++) });
    const [text, options] = fact("desk", "old");
    const items = [
      ...Array.from({ length: 70 }, (_, i) => ({ text: `Note ${i}`, tier: "session" as const })),
      { text, ...options },
    ];
    let said: Promise<unknown> | undefined;
    await agent.rememberMany("ana", items, {
      onProgress() {
        said ??= agent.remember("ana", ...fact("desk", "new"));
      },
    });
    await said;
    expect(await factsOf(agent)).toEqual(["My desk is new"]);
  });
});
