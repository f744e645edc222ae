import { fork } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import Database from "better-sqlite3";
import { afterAll, beforeAll, expect, it, onTestFinished } from "vitest";
import { describeOnBothStores } from "./backends.ts";
import { expectOneValueWithItsTrail, hubAt, listAll } from "./hubs.ts";
import { fact, WITHOUT_MODELS } from "./word-embedder.ts";
import type { Commands } from "./writer.ts";

function startWriter() {
  const child = fork(new URL("writer.ts", import.meta.url), { execArgv: [], silent: true, serialization: "advanced" });
  const printed = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"] as const) child[name]?.on("data", (text) => (printed[name] += text));
  const closed = once(child, "close");
  return {
    child,
    printed,
    async call<Name extends keyof Commands>(name: Name, ...values: Parameters<Commands[Name]>) {
      child.send([name, ...values]);
      const died = closed.then(() => Promise.reject(new Error(`The writer ended. ${printed.stderr}`)));
      const [{ result }] = await Promise.race([once(child, "message"), died]);
      return result as Awaited<ReturnType<Commands[Name]>>;
    },
    async kill() {
      child.kill("SIGKILL");
      await closed;
    },
  };
}

const CITIES = [
  ["Oslo", "Lisbon", "Vienna", "Dublin"],
  ["Madrid", "Prague", "Berlin", "Athens"],
  ["Tokyo", "Seoul", "Sydney", "Toronto"],
  ["Cairo", "Nairobi", "Boston", "Chicago"],
];

let writers: ReturnType<typeof startWriter>[];
beforeAll(() => {
  writers = CITIES.map(startWriter);
});
afterAll(() => Promise.all(writers.map((writer) => writer.kill())));

describeOnBothStores("four racing processes", (backend) => {
  async function openTogether(realModels: boolean) {
    const location = backend.create();
    await Promise.all(writers.map((writer) => writer.call("open", location, realModels)));
    return hubAt(location, realModels ? {} : WITHOUT_MODELS).agent;
  }

  it("open a new store at the same moment", async () => {
    for (let round = 0; round < 3; round++) {
      const agent = await openTogether(false);
      await Promise.all(writers.map((writer, i) => writer.call("remember", `user ${i}`, ["I like tea"])));
      for (const i of writers.keys()) expect(await listAll(agent, `user ${i}`)).toHaveLength(1);
    }
  });

  it("end with one active value and a complete trail when they contradict each other", async () => {
    const agent = await openTogether(true);
    const texts = CITIES.map((cities) => cities.map((city) => `I live in ${city}`));
    await Promise.all(writers.map((writer, i) => writer.call("remember", "ana", texts[i] ?? [])));
    const memories = await expectOneValueWithItsTrail(agent, "ana");
    expect(memories.map(({ text }) => text).sort()).toEqual(texts.flat().sort());
    expect(await agent.recall("ana", "Where do I live?")).toHaveLength(1);
  });

  it("end with one copy of a fact that they all write, and one assertion under one idempotency key", async () => {
    const agent = await openTogether(true);
    const text = "I am allergic to peanuts";
    for (const [userId, key, assertions] of [
      ["ana", undefined, 8],
      ["ben", "once", 1],
    ] as const) {
      const ids = await Promise.all(writers.map((writer) => writer.call("remember", userId, [text, text], key)));
      const [memory, ...copies] = await listAll(agent, userId, { status: "all" });
      expect([copies, memory?.assertions.length]).toEqual([[], assertions]);
      expect(new Set(ids.flat())).toEqual(new Set([memory?.id]));
    }
  });
});

describeOnBothStores("writers killed at random moments", (backend) => {
  it("lose no acknowledged write and leave no half-applied resolution", async () => {
    const location = backend.create();
    const { agent } = hubAt(location, WITHOUT_MODELS);
    const acknowledged: string[] = [];
    const delays = Array.from({ length: 6 }, () => Math.random() * 120);

    async function writeAndDie(name: string, delay: number) {
      const writer = startWriter();
      onTestFinished(() => writer.kill());
      await writer.call("open", location, false);
      const writing = expect(writer.call("writeUntilKilled", "ana", name)).rejects.toThrow("The writer ended");
      await Promise.race([once(writer.child.stdout ?? writer.child, "data"), writing]);
      await sleep(delay);
      await writer.kill();
      await writing;
      expect(writer.child.signalCode, writer.printed.stderr).toBe("SIGKILL");
      acknowledged.push(...writer.printed.stdout.split("\n").slice(0, -1));
    }

    for (let round = 0; round < delays.length; round += 2) {
      await Promise.all([round, round + 1].map((i) => writeAndDie(`w${i}`, delays[i] ?? 0)));
      // This also outwaits a commit that was still running on the server when its writer died.
      await agent.remember("ana", ...fact("desk", `survivor${round}`));
      const values = (await expectOneValueWithItsTrail(agent, "ana")).map(({ claim }) => claim?.value);
      expect(values).toEqual(expect.arrayContaining(acknowledged));
    }
    expect(acknowledged.length).toBeGreaterThanOrEqual(delays.length);
    if ("path" in location) {
      const file = new Database(location.path, { readonly: true });
      expect(file.pragma("integrity_check", { simple: true })).toBe("ok");
      file.close();
    }
  });
});
