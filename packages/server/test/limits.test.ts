import { once } from "node:events";
import { request } from "node:http";
import { sqliteStore } from "@mnemos/core";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { controlledEmbedder, JSON_TYPE, keyFor, openHub, PATIENT, start } from "./harness.js";

const userId = "ada";
const statement = { userId, text: "User has a dog" };

describe("bad requests", () => {
  it("get a 4xx that names the fault, and write nothing", async () => {
    const { send, ok, faults } = await start();
    const json = (fields: object) => JSON.stringify({ ...statement, ...fields });
    const cases: [path: string, init: RequestInit, status: number, cause: string][] = [
      ["remember", { body: "{" }, 400, "not JSON"],
      ["remember", { body: Buffer.from('{"userId":"a","text":"\xe9"}', "latin1") }, 400, "UTF-8"],
      ["remember", { body: "[]" }, 400, "The body"],
      ["remember", { body: '{"text":"x"}' }, 400, "userId is missing"],
      ["remember", { body: '{"text":"x","user_id":"a"}' }, 400, '"user_id"'],
      ["remember", { body: json({ at: "yesterday" }) }, 400, "at is not a valid date"],
      ["remember", { body: json({ text: "a\0b" }) }, 400, "NUL"],
      ["remember", { body: json({ text: "a".repeat(8_001) }) }, 400, "8000"],
      ["remember", { body: json({ metadata: [1] }) }, 400, "metadata"],
      ["remember", { body: json({ workspaceId: " " }) }, 400, "workspaceId"],
      ["remember", { body: `{"metadata":${"[".repeat(200_000)}${"]".repeat(200_000)}}` }, 400, "32 levels"],
      ["remember", { body: json({}), headers: { "Mnemos-Agent": "100%" } }, 400, "percent-encoded"],
      ["remember", { body: json({}), headers: { "Content-Type": "text/plain" } }, 415, "application/json"],
      ["remember", { body: json({}), headers: { "Content-Encoding": "gzip" } }, 415, "Compressed"],
      [
        "remember-many",
        { body: JSON.stringify({ userId, items: [{ text: "Fine" }, { text: "" }] }) },
        400,
        "items[1].text",
      ],
      ["export?userId=ada", { body: "{}" }, 400, "in the body"],
      ["export", { body: '{"userId":null}' }, 400, "userId"],
      ["import?userId=a&userId=b", { body: "x" }, 400, "twice"],
      ["import?userId=ada", { body: "x", headers: { "Content-Type": "text/plain" } }, 415, "octet-stream"],
      ["consistency-check/%00", { method: "GET" }, 400, "checkId"],
      ["remember", { method: "GET" }, 405, "POST"],
      ["nowhere", {}, 404, "openapi.json"],
    ];
    for (const [path, init, status, cause] of cases) {
      expect(await send(path, { method: "POST", ...init }), cause).toMatchObject({
        status,
        body: { error: { message: expect.stringContaining(cause) } },
      });
    }
    expect((await ok("users/list")).userIds).toEqual([]);
    expect(faults).toEqual([]);
  });

  it.each([
    ["announced", { "Content-Length": "5000000" }, "{"],
    ["chunked", {}, " ".repeat(2_000)],
  ])("refuse an oversized body, %s, before it has all come", async (_name, headers, firstPart) => {
    const { url, ok } = await start({ limits: { bodyBytes: 1_000 } });
    const upload = request(`${url}/memory/remember`, { method: "POST", headers: { ...JSON_TYPE, ...headers } });
    upload.write(firstPart);
    const [response] = await once(upload, "response");
    upload.destroy();
    expect(response.statusCode).toBe(413);
    await ok("remember", statement);
  });

  it("give a client that sends a whole oversized body its answer", async () => {
    const { post, send } = await start({ limits: { importBytes: 10 } });
    expect((await post("remember", { userId, text: "a".repeat(3_000_000) })).body.error.details).toEqual({
      limit: "bodyBytes",
      max: 2 ** 20,
    });
    expect((await send("import?userId=a", { method: "POST", body: "User has a dog" })).status).toBe(413);
  });

  it("count a client that hangs up mid-body as no fault, and free its slot", async () => {
    const { url, post, faults } = await start({ limits: { concurrentRequests: 1 } });
    const upload = request(`${url}/memory/remember`, {
      method: "POST",
      headers: { ...JSON_TYPE, Expect: "100-continue" },
    });
    await once(upload, "continue");
    upload.write("{");
    await expect.poll(async () => (await post("list", { userId })).status, PATIENT).toBe(429);
    await once(upload.destroy(), "error");
    await expect.poll(async () => (await post("list", { userId })).status, PATIENT).toBe(200);
    expect(faults).toEqual([]);
  });
});

describe("rates", () => {
  it("count a check as a request until it ends", async () => {
    const store = sqliteStore({ path: ":memory:" });
    const { ok, post } = await start({ hub: openHub({ path: undefined, store }), limits: { concurrentRequests: 2 } });
    const [gate, listScopes] = [Promise.withResolvers<void>(), store.listScopes.bind(store)];
    vi.spyOn(store, "listScopes").mockImplementation((page) => gate.promise.then(() => listScopes(page)));
    onTestFinished(() => gate.resolve());
    await ok("consistency-check");
    await ok("consistency-check");
    expect((await post("consistency-check")).body.error).toMatchObject({ details: { limit: "concurrentRequests" } });
    gate.resolve();
    await expect.poll(async () => (await post("consistency-check")).status, PATIENT).toBe(200);
  });

  it("are counted for each key, and recover", async () => {
    const [busy, calm] = [keyFor(["read"]), keyFor(["write"])];
    const { as } = await start({ keys: [busy, calm], limits: { requestsPerSecond: 1 } });
    const answers = await Promise.all(Array.from({ length: 40 }, () => as(busy).send("whoami")));
    expect(new Set(answers.map(({ status }) => status))).toEqual(new Set([200, 429]));
    expect(answers.find(({ status }) => status === 429)?.headers.get("retry-after")).toBe("1");
    expect((await as(calm).send("whoami")).status).toBe(200);
    await expect.poll(async () => (await as(busy).send("whoami")).status, PATIENT).toBe(200);
  });
});

describe("starting and stopping", () => {
  it("says so when the port is taken", async () => {
    const { url } = await start();
    await expect(start({ port: Number(new URL(url).port) })).rejects.toThrow(/port is in use/);
  });

  it("answers a write under way, ends event streams and accepts nothing new", async () => {
    const model = controlledEmbedder();
    const { url, hub, post, listen, close } = await start({
      hub: openHub({ embedder: model.embedder }),
      shutdownTimeoutMs: 600_000,
    });
    const stream = await listen();
    const release = model.hold();
    const write = post("remember", statement);
    await expect.poll(() => model.calls, PATIENT).toBe(1);

    const closed = close();
    expect(await stream.ended).toBe("ended");
    expect(
      await fetch(`${url}/health`).then(
        ({ status }) => status,
        () => "refused",
      ),
    ).toBeOneOf([503, "refused"]);
    release();
    expect((await write).status).toBe(200);
    await closed;
    expect((await hub.agent("a").list(userId)).memories).toHaveLength(1);
  });

  it("does not wait for ever", async () => {
    const model = controlledEmbedder();
    const { post, close } = await start({ hub: openHub({ embedder: model.embedder }), shutdownTimeoutMs: 50 });
    model.hold();
    const write = post("remember", statement).catch(() => "dropped");
    await expect.poll(() => model.calls, PATIENT).toBe(1);
    await close();
    expect(await write).toBe("dropped");
  });

  it("is unhealthy once its store is gone", async () => {
    const { url, hub } = await start();
    await hub.close();
    expect((await fetch(`${url}/health`)).status).toBe(503);
  });
});
