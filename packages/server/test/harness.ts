import { mkdtempSync, rmSync } from "node:fs";
import { request } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type Embedder, type HubOptions, localEmbedder, MemoryHub, type MnemosError } from "@mnemos/core";
import { type ApiKey, type Permission, type ServeOptions, serve } from "@mnemos/server";
import { expect, onTestFinished } from "vitest";

export const JSON_TYPE = { "Content-Type": "application/json" };
/** For `expect.poll`, with room for a busy machine. */
export const PATIENT = { timeout: 30_000 };

export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), "mnemos-server-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function openHub(options: HubOptions = {}) {
  const hub = new MemoryHub({ path: ":memory:", ...options });
  onTestFinished(() => hub.close());
  return hub;
}

export async function start(options: Partial<ServeOptions> = {}) {
  const { hub = openHub() } = options;
  const faults: MnemosError[] = [];
  const server = await serve({ port: 0, onError: (error) => faults.push(error), ...options, hub });
  onTestFinished(() => server.close());
  return {
    ...server,
    ...client(server.url),
    hub,
    faults,
    as: ({ key }: ApiKey) => client(server.url, { Authorization: `Bearer ${key}` }),
  };
}

export function client(url: string, headers: Record<string, string> = {}) {
  const send = async (path: string, init: RequestInit = {}) => {
    const response = await fetch(`${url}/memory/${path}`, {
      ...init,
      headers: { ...JSON_TYPE, ...headers, ...init.headers },
    });
    const text = await response.text();
    const isJson = response.headers.get("content-type")?.startsWith("application/json");
    return { status: response.status, headers: response.headers, text, body: isJson ? JSON.parse(text) : undefined };
  };
  const post = (path: string, body: unknown = {}) => send(path, { method: "POST", body: JSON.stringify(body) });
  /** The body of a request that must succeed. */
  const ok = async (path: string, body?: unknown) => {
    const response = await post(path, body);
    expect(response.status, response.text).toBe(200);
    return response.body;
  };
  const finishedCheck = async (checkId: string) => {
    const read = async () => (await send(`consistency-check/${checkId}`)).body;
    await expect.poll(async () => (await read()).status, PATIENT).not.toBe("running");
    return read();
  };
  const listen = async (query = "") => {
    const stop = new AbortController();
    const response = await fetch(`${url}/memory/events${query}`, { headers, signal: stop.signal });
    onTestFinished(() => stop.abort());
    let received = "";
    const reading = async () => {
      for await (const chunk of response.body?.pipeThrough(new TextDecoderStream()) ?? []) received += chunk;
    };
    const ended = reading().then(
      () => "ended",
      () => "broken",
    );
    const events = (name: string) =>
      [...received.matchAll(/^event: (.*)\ndata: (.*)\n\n/gm)]
        .filter((match) => match[1] === name)
        .map((match) => JSON.parse(match[2]));
    return { status: response.status, events, ended, hangUp: () => stop.abort() };
  };
  return { send, post, ok, finishedCheck, listen };
}

/** `fetch` would not send a `Host` of our choosing. */
export function statusOf(url: string, headers: Record<string, string>) {
  return new Promise<number | undefined>((resolve, reject) => {
    request(url, { headers, agent: false }, (response) => resolve(response.resume().statusCode))
      .on("error", reject)
      .end();
  });
}

export function keyFor(permissions: Permission[], workspaceId = "acme", trust = 0.5): ApiKey {
  const agentId = permissions.join("+");
  return { key: `test-key-for-${workspaceId}-${agentId}-0123456789`, workspaceId, agentId, permissions, trust };
}

/** Leaves a pending conflict, by contradicting a more trusted agent. With no user it is between shared memories. */
export async function dispute(
  hub: MemoryHub,
  userId: string | null,
  [older, newer] = ["User lives in Oslo", "User lives in Lisbon"],
) {
  const say = (agentId: string, trust: number, text: string, value: string) => {
    const agent = hub.agent(agentId, { trust, share: true });
    const options = { claim: { subject: "user", attribute: "home", value }, cardinality: "one" } as const;
    return userId === null ? agent.share(text, options) : agent.remember(userId, text, options);
  };
  await say("crm", 0.9, older, "Oslo");
  const [conflict] = (await say("chat", 0.2, newer, "Lisbon")).conflicts;
  expect(conflict.state).toBe("pending");
  return conflict;
}

/** Leaves a contradiction between two of a user's tiers, which only a check finds. */
export async function plantAcrossTiers(hub: MemoryHub, userId: string) {
  const agent = hub.agent("planner");
  await agent.remember(userId, "The launch deadline is March 15", { tier: "knowledge-base", at: "2025-01-01" });
  await agent.remember(userId, "The launch deadline is April 30", { tier: "session", at: "2025-02-01" });
}

/** The real embedder, which a test can hold up or break. */
export function controlledEmbedder() {
  const real = localEmbedder();
  const control = { calls: 0, before: (): unknown => undefined };
  const embedder: Embedder = {
    id: real.id,
    dimensions: real.dimensions,
    async embed(texts) {
      control.calls += 1;
      await control.before();
      return real.embed(texts);
    },
  };
  const hold = () => {
    const { promise, resolve } = Promise.withResolvers<void>();
    control.before = () => promise;
    onTestFinished(() => resolve());
    return resolve;
  };
  return Object.assign(control, { embedder, hold });
}

export const textsOf = (memories: { text: string }[]) => memories.map(({ text }) => text);

/** A less trusted agent's request to forget, which waits for review. It is imported, so that no reader can miss it. */
export async function askToForget(hub: MemoryHub, userId: string) {
  const source = openHub();
  const { newer } = await dispute(source, userId, ["User lives in Oslo", "Please forget where I live"]);
  const request = {
    kind: "turn",
    role: "user",
    tier: "session",
    category: "chat:forget",
    status: "archived",
    mistaken: true,
  };
  const lines = (await Array.fromAsync(source.export())).map((line) => JSON.parse(line));
  for (const { memory } of lines) if (memory?.id === newer.id) Object.assign(memory, request);
  await hub.import(lines.map((line) => `${JSON.stringify(line)}\n`));
}
