import { join } from "node:path";
import { type Agent, type Embedder, MnemosError } from "@mnemos/core";
import { describe, expect, it } from "vitest";
import { describeIf, describeOnBothStores, type Location, NO_POSTGRES, POSTGRES } from "./backends.ts";
import { activeTexts, expectOneValueWithItsTrail, hubAt, listAll } from "./hubs.ts";
import { NO_OWN_SERVER, NO_SMALL_DISK, ownServer, smallDisk, unreliableLink } from "./servers.ts";
import { fact, WITHOUT_MODELS, wordEmbedder } from "./word-embedder.ts";

/** Writes new values of one attribute until a write fails. */
async function writeUntilFailure(agent: Agent, afterEach?: (count: number) => void) {
  const acknowledged: string[] = [];
  for (let i = 0; i < 5000; i++) {
    try {
      acknowledged.push((await agent.remember("ana", ...fact("desk", `d${i}`))).memory.text);
      afterEach?.(acknowledged.length);
    } catch (error) {
      expect(error).toBeInstanceOf(MnemosError);
      return { acknowledged, error };
    }
  }
  throw new Error("No write failed.");
}

async function textsInTrail(agent: Agent): Promise<string[]> {
  return (await expectOneValueWithItsTrail(agent, "ana")).map(({ text }) => text);
}

describe("a full disk", () => {
  async function expectToSurvive(location: Location, disk: Awaited<ReturnType<typeof smallDisk>>) {
    const { agent } = hubAt(location, WITHOUT_MODELS);
    const first = await agent.remember("ana", ...fact("desk", "first"));
    await agent.recall("ana", "desk");
    await disk.fill();
    const { acknowledged, error } = await writeUntilFailure(agent);
    expect(error).toMatchObject({ code: "STORE_FULL", message: expect.stringContaining("disk space") });
    expect(await activeTexts(agent, "ana")).toEqual([acknowledged.at(-1) ?? first.memory.text]);

    disk.free();
    const last = await agent.remember("ana", ...fact("desk", "last"));
    const expected = [first.memory.text, ...acknowledged, last.memory.text];
    expect(await textsInTrail(agent)).toEqual(expected);
    expect(await textsInTrail(hubAt(location, WITHOUT_MODELS).agent)).toEqual(expected);
  }

  describeIf(NO_SMALL_DISK, "under SQLite", () => {
    it("gives a clear error, loses nothing, and is over once there is room", async () => {
      const disk = await smallDisk();
      await expectToSurvive({ path: join(disk.folder, "memory.db") }, disk);
    });
  });

  describeIf(NO_SMALL_DISK || NO_OWN_SERVER, "under PostgreSQL", () => {
    it("gives a clear error, loses nothing, and is over once there is room", async () => {
      const disk = await smallDisk();
      const server = await ownServer(disk.folder);
      await expectToSurvive({ connectionString: server.url, schema: "mnemos" }, disk);
    });
  });
});

describeIf(NO_OWN_SERVER, "a PostgreSQL server that crashes during writes", () => {
  it("gives a clear error, loses nothing, and serves the same hubs after a restart", async () => {
    const server = await ownServer();
    const location = { connectionString: server.url, schema: "mnemos" };
    const { agent } = hubAt(location, WITHOUT_MODELS);
    let crashed: Promise<unknown> | undefined;
    const { acknowledged, error } = await writeUntilFailure(agent, (count) => {
      if (count === 5) crashed = server.crash();
    });
    await crashed;
    expect(error).toMatchObject({ code: "STORE_UNAVAILABLE" });
    const startedWhileDown = hubAt(location, WITHOUT_MODELS).agent;
    for (const each of [agent, startedWhileDown]) {
      await expect(each.recall("ana", "desk")).rejects.toMatchObject({ code: "STORE_UNAVAILABLE" });
    }

    await server.restart();
    const texts = await textsInTrail(startedWhileDown);
    expect(texts.slice(0, acknowledged.length)).toEqual(acknowledged);
    const mayHaveLanded = (error as MnemosError).details.outcome === "unknown" ? 1 : 0;
    expect(texts.length).toBeLessThanOrEqual(acknowledged.length + mayHaveLanded);
    await agent.remember("ana", ...fact("desk", "last"));
    expect(await textsInTrail(agent)).toEqual([...texts, "My desk is last"]);
  });
});

describeIf(NO_POSTGRES, "a dropped connection to PostgreSQL", () => {
  async function hubBehindLink() {
    const link = await unreliableLink();
    const { agent } = hubAt({ ...POSTGRES.create(), connectionString: link.url }, WITHOUT_MODELS);
    await agent.remember("ana", ...fact("desk", "first"));
    return { link, agent };
  }

  it("fails a write before its commit with nothing stored, and fails a recall", async () => {
    const { link, agent } = await hubBehindLink();
    for (const call of [() => agent.remember("ana", ...fact("desk", "lost")), () => agent.recall("ana", "desk")]) {
      link.atNext("inner_product", "lose the answer");
      const error = await call().catch((failure) => failure);
      expect([error.code, error.details.outcome]).toEqual(["STORE_UNAVAILABLE", undefined]);
    }
    expect(await textsInTrail(agent)).toEqual(["My desk is first"]);
  });

  it.each(["lose the request", "lose the answer"] as const)(
    "says that a commit's outcome is unknown, and a repeat with its key writes once (%s)",
    async (mishap) => {
      const { link, agent } = await hubBehindLink();
      const [text, options] = fact("desk", "second");
      const write = () => agent.remember("ana", text, { ...options, idempotencyKey: "key" });
      link.atNext("commit_scope", mishap);
      await expect(write()).rejects.toMatchObject({ code: "STORE_UNAVAILABLE", details: { outcome: "unknown" } });
      const { memory, conflicts } = await write();
      expect([memory.assertions.length, conflicts.length]).toEqual([1, 1]);
      expect(await textsInTrail(agent)).toEqual(["My desk is first", text]);
    },
  );
});

const filled = (value: number, size = wordEmbedder.dimensions) => new Float32Array(size).fill(value);

const BAD_EMBEDDERS: [fault: string, embed: (texts: string[]) => unknown, message: RegExp][] = [
  ["rejects", () => Promise.reject(new Error("quota exceeded")), /quota exceeded/],
  ["returns NaN", (texts) => texts.map(() => filled(1).fill(Number.NaN, -1)), /NaN/],
  ["returns an infinity", (texts) => texts.map(() => filled(Number.POSITIVE_INFINITY)), /infinity/],
  ["returns zeros", (texts) => texts.map(() => filled(0)), /zeros/],
  ["returns the wrong size", (texts) => texts.map(() => filled(1, 63)), /63.*64/],
  ["returns too few vectors", (texts) => texts.slice(1).map(() => filled(1)), /vectors/],
  ["returns nothing", () => undefined, /vectors/],
];

describeOnBothStores("a faulty embedder", (backend) => {
  it("is named in the error of every call, nothing changes, and the hub works once it is mended", async () => {
    let embed: (texts: string[]) => unknown = wordEmbedder.embed;
    const embedder = { ...wordEmbedder, embed: async (texts) => embed(texts) } as Embedder;
    const { agent } = hubAt(backend.create(), { ...WITHOUT_MODELS, embedder });
    const { memory } = await agent.remember("ana", ...fact("desk", "first"));
    const calls = [
      () => agent.remember("ana", ...fact("desk", "second")),
      () => agent.rememberMany("ana", [{ text: "I like tea" }, { text: "I have a dog" }]),
      () => agent.observe("ana", [{ role: "user", content: "I moved to Oslo" }]),
      () => agent.update("ana", memory.id, "My desk is third"),
      () => agent.share("The office is closed"),
      () => agent.recall("ana", "Which desk is mine?"),
    ];
    for (const [fault, faulty, message] of BAD_EMBEDDERS) {
      embed = faulty;
      const failure = { code: "EMBEDDER_FAILED", message: expect.stringMatching(message) };
      for (const call of calls) await expect(call(), `${fault}: ${call}`).rejects.toMatchObject(failure);
      expect(await listAll(agent, "ana", { status: "all" })).toEqual([memory]);
    }
    embed = wordEmbedder.embed;
    await agent.remember("ana", ...fact("desk", "second"));
    expect(await textsInTrail(agent)).toEqual(["My desk is first", "My desk is second"]);
  });
});
