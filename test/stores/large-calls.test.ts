import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { LIMITS, MemoryHub } from "@mnemos/core";
import type { MemoryStore } from "@mnemos/core/store";
import Database from "better-sqlite3";
import { expect, it, onTestFinished, vi } from "vitest";
import { describeOnBothStores, type Location, runSql, SQLITE, temporaryFolder } from "./backends.ts";
import { activeTexts, hubAt } from "./hubs.ts";
import { storeAt } from "./store-at.ts";
import { fact, WITHOUT_MODELS } from "./word-embedder.ts";

const times = <Item>(count: number, make: (index: number) => Item): Item[] =>
  Array.from({ length: count }, (_, i) => make(i));
const user = (content: string) => ({ role: "user" as const, content });
const notes = (count: number, padding = 0) =>
  times(count, (i) => ({ text: `Note ${i}`, tier: "session" as const, metadata: { pad: "é".repeat(padding) } }));

function hubOn(store: MemoryStore) {
  const hub = new MemoryHub({ ...WITHOUT_MODELS, store, consolidation: { auto: false } });
  onTestFinished(() => hub.close());
  return { hub, agent: hub.agent("tester") };
}

describeOnBothStores("a large observe", (backend) => {
  it("is committed in parts of one size, and returns everything as it stands at the end", async () => {
    const store = storeAt(backend.create());
    const commit = vi.spyOn(store, "commit");
    const messages = [user("I prefer React"), ...times(318, (i) => user(`Step ${i}?`)), user("I switched to Vue")];
    const { episodes, facts, conflicts } = await hubOn(store).agent.observe("ana", messages, { sessionId: "s" });
    expect(episodes.map(({ text }) => text)).toEqual(messages.map(({ content }) => content));
    expect([facts.map(({ status }) => status), conflicts.length]).toEqual([["superseded", "active"], 1]);
    const sizes = commit.mock.calls.map(([{ scopes }]) => scopes[0]?.memories.length ?? 0);
    expect(Math.max(...sizes)).toBeLessThan(40);
  });

  it("draws a bounded number of facts from a turn, and keeps the whole turn", async () => {
    const extractor = { extract: async () => times(500, (i) => ({ text: `User owns ticket T${i}` })) };
    const content = times(2_000, (i) => `I own ticket T${i}.`).join(" ");
    for (const options of [{}, { extractor }]) {
      const { agent } = hubAt(backend.create(), { ...WITHOUT_MODELS, ...options });
      const { episodes, facts } = await agent.observe("ana", [user(content)]);
      expect(episodes[0]?.text).toBe(content);
      expect(facts.length).toSatisfy((count: number) => count > 10 && count <= LIMITS.factsPerTurn);
    }
  });

  it("names the limit that it is over", async () => {
    const { agent } = hubAt(backend.create(), WITHOUT_MODELS);
    await expect(
      agent.observe(
        "ana",
        times(1_001, () => user("hi")),
      ),
    ).rejects.toThrow("limit of 1000 messages");
    const call = { name: "search", arguments: JSON.parse(`${"[".repeat(50_000)}${"]".repeat(50_000)}`) };
    await expect(agent.observe("ana", [{ role: "tool", content: "", call }])).rejects.toThrow("limit of 100 levels");
  });
});

const ticket = (i: number) => `I own ticket T${i}.`;
const GROWING: Record<string, (on: ReturnType<typeof hubOn>, count: number) => Promise<unknown>> = {
  rememberMany: ({ agent }, count) =>
    agent.rememberMany(
      "ana",
      times(count, (i) => ({ text: ticket(i) })),
    ),
  observe: ({ agent }, count) =>
    agent.observe(
      "ana",
      times(count, (i) => user(ticket(i))),
      { sessionId: "s" },
    ),
  import: ({ hub }, count) => hub.import(times(count, ticket).join("\n"), { userId: "ana" }),
};

describeOnBothStores("a call ten times as large", (backend) => {
  it.each(Object.entries(GROWING))("asks the store about ten times as much in %s", async (_, call) => {
    const workOf = async (count: number): Promise<number> => {
      const store = storeAt(backend.create());
      const reads = (["nearest", "findByKeys", "getMemories", "listConflicts"] as const).map((name) =>
        vi.spyOn(store, name),
      );
      const commit = vi.spyOn(store, "commit");
      await call(hubOn(store), count);
      const written = commit.mock.calls.flatMap(([{ scopes }]) => scopes.flatMap(({ log }) => log));
      return reads.reduce((sum, { mock }) => sum + mock.calls.length, written.length);
    };
    expect((await workOf(320)) / (await workOf(32))).toSatisfy((ratio: number) => ratio > 8 && ratio < 13);
  });
});

describeOnBothStores("a large export", (backend) => {
  it("holds up no writer, and is of one moment though the user is written to while it is read", async () => {
    const store = storeAt(backend.create());
    const { hub, agent } = hubOn(store);
    await agent.remember("ana", ...fact("desk", "first"));
    // More than is kept in memory.
    const [forgotten] = await agent.rememberMany("ana", notes(600, 8_000));
    const listMemories = store.listMemories.bind(store);
    vi.spyOn(store, "listMemories").mockImplementationOnce(async (query) => {
      const page = await listMemories(query);
      await agent.remember("ana", ...fact("desk", "second"));
      await agent.forget("ana", `${forgotten?.memory.id}`);
      return page;
    });
    const lines: string[] = [];
    for await (const line of hub.export()) {
      if (lines.push(line) === 10) await agent.remember("ana", ...fact("desk", "third"));
    }
    const copy = hubAt(SQLITE.create(), WITHOUT_MODELS);
    await copy.hub.import(lines);
    expect(await activeTexts(copy.agent, "ana")).toEqual(
      [
        "My desk is second",
        ...notes(600)
          .slice(1)
          .map(({ text }) => text),
      ].sort(),
    );
  });

  it("says that a store which has lost a row is damaged, not busy", async () => {
    const location: Location = backend.create();
    const first = hubAt(location, WITHOUT_MODELS);
    const [lost] = await first.agent.rememberMany("ana", notes(3));
    await first.hub.close();
    const where = `memories where id = '${lost?.memory.id}'`;
    if ("path" in location) new Database(location.path).exec(`delete from ${where}`).close();
    else await runSql(`delete from ${location.schema}.${where}`);
    const exporting = Array.fromAsync(hubAt(location, WITHOUT_MODELS).hub.export());
    await expect(exporting).rejects.toMatchObject({
      code: "STORE_FAILED",
      message: expect.stringContaining("damaged"),
    });
  });
});

it("calls an SQLite file damaged wherever its bytes were overwritten", async () => {
  const { path } = SQLITE.create();
  const { hub, agent } = hubAt({ path }, WITHOUT_MODELS);
  await agent.rememberMany("ana", notes(100));
  await hub.close();
  const whole = readFileSync(path);
  const folder = temporaryFolder();
  const failures: string[] = [];
  for (let offset = 8_192 + 6_000; offset < whole.length; offset += 8_192) {
    const copy = join(folder, `${offset}.db`);
    writeFileSync(copy, Buffer.from(whole).fill(0xff, offset, offset + 300));
    await Array.fromAsync(hubAt({ path: copy }, WITHOUT_MODELS).hub.export()).catch(({ message }) =>
      failures.push(message),
    );
  }
  expect(failures.length).toBeGreaterThan(5);
  expect(failures.filter((message) => !message.includes("damaged"))).toEqual([]);
});
