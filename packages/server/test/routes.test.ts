import { join } from "node:path";
import { sqliteStore } from "@mnemos/core";
import { Validator } from "@seriousme/openapi-schema-validator";
import { Ajv2020 } from "ajv/dist/2020.js";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { client, dispute, openHub, plantAcrossTiers, start, temporaryFolder, textsOf } from "./harness.js";

const userId = "ada";

describe("the agent's routes", () => {
  it("lets one agent change what another is told", async () => {
    const { url, ok } = await start();
    await client(url, { "Mnemos-Agent": "coder" }).ok("remember", { userId, text: "User prefers React" });
    const planner = client(url, { "Mnemos-Agent": "planner" });
    const { memory, conflicts } = await planner.ok("remember", { userId, text: "User switched to Vue" });

    expect(memory.agentId).toBe("planner");
    expect(conflicts[0].summary).toContain("Archived 'User prefers React'");
    const query = "Which frontend framework does the user prefer?";
    expect((await ok("recall", { userId, query })).hits.map((hit) => hit.memory.text)).toEqual([
      "User switched to Vue",
    ]);
    expect((await ok("recall-for-prompt", { userId, query })).prompt).toContain("Vue");
    expect(textsOf((await ok("history", { userId, query })).memories)).toEqual([
      "User prefers React",
      "User switched to Vue",
    ]);
    expect((await ok("list", { userId, status: "all", agentId: "coder" })).memories).toHaveLength(1);
  });

  it("takes a keyless caller's word for its trust", async () => {
    const { url, ok } = await start();
    await client(url, { "Mnemos-Trust": "0.9" }).ok("remember", { userId, text: "User lives in Oslo" });
    expect((await ok("remember", { userId, text: "User lives in Lisbon" })).conflicts).toMatchObject([
      { state: "pending" },
    ]);
    expect((await client(url, { "Mnemos-Trust": "high" }).send("whoami")).status).toBe(400);
  });

  it("corrects and forgets", async () => {
    const { ok, post } = await start();
    const { memory } = await ok("remember", { userId, text: "User lives in Olso" });
    const memoryId = (await ok("update", { userId, memoryId: memory.id, text: "User lives in Oslo" })).memory.id;
    expect((await ok("ask", { userId, question: "Where does the user live?" })).answer).toBe("Oslo");
    await ok("forget", { userId, memoryId });
    expect(await post("get", { userId, memoryId })).toMatchObject({
      status: 404,
      body: { error: { code: "NOT_FOUND" } },
    });

    await ok("observe", { userId, sessionId: "s/1", messages: [{ role: "user", content: "I work at Acme." }] });
    await ok("forget-session", { userId, sessionId: "s/1" });
    expect((await ok("list", { userId })).memories).toMatchObject([
      { tier: "user-profile", text: expect.stringContaining("Acme") },
    ]);
  });

  it("pins and unpins", async () => {
    const { url, ok, send } = await start();
    const pinned = async () => textsOf((await ok("list", { userId, pinned: true })).memories);
    const allergy = (await ok("remember", { userId, text: "User is allergic to kiwi", pinned: true })).memory;
    const dog = (await ok("remember", { userId, text: "User has a dog" })).memory;
    expect(await pinned()).toEqual([allergy.text]);

    await ok("pin", { userId, memoryId: dog.id });
    const unpin = `pin?${new URLSearchParams({ userId, memoryId: allergy.id })}`;
    expect((await client(url, { "Mnemos-Trust": "0.1" }).send(unpin, { method: "DELETE" })).status).toBe(403);
    expect((await send(unpin, { method: "DELETE" })).status).toBe(200);
    expect(await pinned()).toEqual([dog.text]);

    const { status, headers } = await send("pin");
    expect([status, headers.get("allow")]).toEqual([405, "POST, DELETE"]);
  });

  it("tells the pinned facts apart from what bears on the turn", async () => {
    const { ok } = await start();
    await ok("remember", { userId, text: "User is allergic to kiwi", pinned: true });
    await ok("remember", { userId, text: "User has a dog" });
    const parts = await ok("recall-prompt-parts", { userId, query: "dog" });
    expect([parts.pinned.match(/kiwi|dog/g), parts.relevant.match(/kiwi|dog/g)]).toEqual([["kiwi"], ["dog"]]);
  });

  it("takes a whole exchange, and stores only what is to be kept", async () => {
    const { ok, post } = await start();
    const call = { name: "change_plan", arguments: { plan: "Team" } };
    const messages = [
      { role: "user", content: "Please move me to the Team plan" },
      { role: "tool", content: "ok", call, keep: false },
      { role: "assistant", content: "Done. You are now on the Team plan.", keep: false },
    ];
    const actionsOf = ({ facts }) => facts.filter(({ category }) => category === "chat:action");
    const observed = await ok("observe", { userId, messages });
    expect(textsOf(observed.episodes)).toEqual([messages[0].content]);
    expect(textsOf(actionsOf(observed))).toContainEqual(expect.stringContaining("Team"));
    expect(actionsOf(await ok("observe", { userId: "bob", messages, actions: false }))).toEqual([]);
    expect((await post("observe", { userId, messages: [{ ...messages[0], call }] })).status).toBe(400);
  });

  it("keeps ids of any character apart, and pages through them", async () => {
    const { url, ok } = await start();
    const ids = [".", "..", "a/b", "a%2Fb", "a?b#c", " a ", "a\nb", "名前🙂", "__proto__"];
    for (const id of ids) {
      const agent = client(url, { "Mnemos-Agent": encodeURIComponent(id) });
      await agent.ok("remember", { userId: id, text: `Note ${ids.indexOf(id)}` });
      await agent.ok("remember", { workspaceId: id, userId, text: "Elsewhere" });
    }
    for (const id of ids) {
      expect((await ok("list", { userId: id })).memories).toMatchObject([
        { text: `Note ${ids.indexOf(id)}`, agentId: id },
      ]);
      expect((await ok("list", { workspaceId: id, userId })).memories).toMatchObject([{ workspaceId: id }]);
    }
    const first = await ok("users/list", { limit: 5 });
    const second = await ok("users/list", { limit: 5, cursor: first.nextCursor });
    expect([...first.userIds, ...second.userIds].sort()).toEqual(ids.toSorted());
    expect(second.nextCursor).toBeNull();
  });

  it("stores metadata as it was sent, and a retried write once", async () => {
    const { ok, post } = await start();
    const metadata = JSON.parse('{"__proto__": {"a": 1}, "list": [1, null]}');
    const write = { userId, text: "User has a dog", metadata, idempotencyKey: "k" };
    await ok("remember", write);
    const { memory } = await ok("remember", write);
    expect(JSON.stringify(memory.metadata)).toBe(JSON.stringify(metadata));
    expect(memory.assertions).toHaveLength(1);
    expect((await post("remember", { ...write, text: "User has a cat" })).status).toBe(409);
  });

  it("leaves one active value when many clients write at once", async () => {
    const { ok } = await start();
    const write = (value: string) => ({
      userId,
      text: `The door is ${value}`,
      claim: { subject: "door", attribute: "colour", value },
      cardinality: "one",
    });
    const colours = ["red", "green", "blue", "black", "white", "yellow", "orange", "purple"];
    await Promise.all(colours.map((colour) => ok("remember", write(colour))));
    expect((await ok("list", { userId })).memories).toHaveLength(1);
    expect((await ok("list", { userId, status: "all" })).memories).toHaveLength(colours.length);
  });
});

describe("review", () => {
  it.each([userId, null])("resolves and undoes a conflict of %s in the caller's name", async (owner) => {
    const { hub, ok, post } = await start();
    const { id: conflictId, newer } = await dispute(hub, owner);
    const decision = { userId: owner, conflictId, keep: newer.id };
    expect((await ok("conflicts/resolve", decision)).conflict).toMatchObject({
      state: "resolved",
      review: { agentId: "http" },
      newer: { status: "active" },
    });
    expect((await ok("conflicts/list", { state: "pending" })).conflicts).toEqual([]);
    expect((await post("conflicts/resolve", decision)).status).toBe(409);
    expect((await ok("conflicts/undo", { userId: owner, conflictId })).conflict).toMatchObject({
      state: "pending",
      older: { status: "active" },
    });
    await ok("forget", { userId, memoryId: newer.id });
    expect((await post("conflicts/resolve", decision)).status).toBe(410);
  });

  it("pages through conflicts from either end", async () => {
    const { hub, ok } = await start();
    for (const user of ["a", "b", "c"]) await dispute(hub, user);
    const first = await ok("conflicts/list", { order: "newest", limit: 2 });
    const second = await ok("conflicts/list", { order: "newest", limit: 2, cursor: first.nextCursor });
    expect([...first.conflicts, ...second.conflicts].map((conflict) => conflict.userId)).toEqual(["c", "b", "a"]);
    expect((await ok("conflicts/list", { limit: 1 })).conflicts[0].userId).toBe("a");
  });

  it("finds a check by its id alone, also after a restart", async () => {
    const path = join(temporaryFolder(), "memory.db");
    const before = await start({ hub: openHub({ path }) });
    await plantAcrossTiers(before.hub.workspace("ws_xyz789"), "user_abc123");
    const started = await before.ok("consistency-check", { workspaceId: "ws_xyz789", userId: "user_abc123" });
    expect(started).toEqual({ checkId: expect.stringMatching(/^check_/), status: "running" });
    const check = await before.finishedCheck(started.checkId);
    expect(check).toMatchObject({
      checkId: started.checkId,
      status: "complete",
      contradictions: [
        {
          type: "factual-conflict",
          tierA: "session",
          tierB: "knowledge-base",
          description: expect.stringContaining("April 30"),
          confidence: expect.any(Number),
          resolution: "pending",
        },
      ],
    });
    await before.close();
    await before.hub.close();

    const after = await start({ hub: openHub({ path }) });
    expect(await after.finishedCheck(started.checkId)).toEqual(check);
    expect((await after.send("consistency-check/check_unknown")).status).toBe(404);
  });

  it("reports a check that a shutdown interrupted as failed", async () => {
    const path = join(temporaryFolder(), "memory.db");
    const store = sqliteStore({ path });
    const before = await start({ hub: openHub({ path: undefined, store }) });
    await plantAcrossTiers(before.hub, userId);
    const [gate, listScopes] = [Promise.withResolvers<void>(), store.listScopes.bind(store)];
    vi.spyOn(store, "listScopes").mockImplementation((page) => gate.promise.then(() => listScopes(page)));
    const { checkId } = await before.ok("consistency-check");
    await before.close();
    await Promise.all([before.hub.close(), gate.resolve()]);

    const after = await start({ hub: openHub({ path }) });
    expect(await after.finishedCheck(checkId)).toMatchObject({
      status: "failed",
      error: expect.stringContaining("another"),
    });
  });

  it("does not let what a keyless caller says about a user retire shared memory", async () => {
    const { ok, finishedCheck } = await start();
    const { memory } = await ok("share", { text: "The launch deadline is March 15", at: "2025-01-01" });
    await ok("remember", { userId, text: "The launch deadline is April 30" });
    const { checkId } = await ok("consistency-check", { autoResolve: "keep-newest" });
    expect((await finishedCheck(checkId)).contradictions).toMatchObject([{ resolution: "pending" }]);
    const corrected = await ok("update", { userId, memoryId: memory.id, text: "The launch deadline is March 16" });
    expect(corrected.memory).toMatchObject({ userId: null, status: "active" });
  });
});

describe("the operator's routes", () => {
  it("exports, erases and imports", async () => {
    const { hub, ok, post, send } = await start();
    await dispute(hub, userId);
    const { text: body } = await post("export");
    await ok("users/erase", { userId });
    expect((await ok("list", { userId })).memories).toEqual([]);
    expect((await send("import", { method: "POST", body })).body).toMatchObject({
      format: "mnemos",
      memories: 2,
      conflicts: 1,
    });
    expect((await ok("conflicts/list", { userId })).conflicts).toMatchObject([{ state: "pending" }]);
  });

  it("rehearses an import", async () => {
    const { ok, send } = await start();
    const { body } = await send(`import?userId=${userId}&dryRun=true`, { method: "POST", body: "## Pets\n- Rex" });
    expect(body).toMatchObject({ format: "markdown", report: { stored: [{ line: 2, text: "Pets: Rex" }] } });
    expect((await ok("list", { userId })).memories).toEqual([]);
  });

  it("breaks off an export that fails midway, and tells the operator", async () => {
    const store = sqliteStore({ path: ":memory:" });
    const { hub, post, faults } = await start({ hub: openHub({ path: undefined, store }) });
    await dispute(hub, userId);
    vi.spyOn(store, "listConflicts").mockRejectedValue(new Error("the disk is gone"));
    const printed = vi.spyOn(console, "error");
    onTestFinished(() => printed.mockRestore());
    await expect(post("export")).rejects.toThrow();
    expect(faults).toMatchObject([{ message: expect.stringContaining("the disk is gone") }]);
    expect(printed).not.toHaveBeenCalled();
  });

  it("takes an import's options from the query, and names a bad row", async () => {
    const { ok, send } = await start();
    const upload = (body: string) =>
      send("import?userId=a%2Fb&format=csv&tier=graph", {
        method: "POST",
        body,
        headers: { "Content-Type": "text/csv" },
      });
    const refused = await upload("text,at\nUser has a dog,2024-01-01\nUser has a cat,someday\n");
    expect(refused).toMatchObject({
      status: 400,
      body: { error: { code: "IMPORT_INVALID", message: expect.stringContaining("3") } },
    });
    await upload("text\nUser has a parrot\n");
    expect((await ok("list", { userId: "a/b" })).memories).toMatchObject([
      { text: "User has a parrot", tier: "graph" },
    ]);
  });

  it("consolidates", async () => {
    const { ok } = await start();
    await ok("remember", { userId, text: "User is in Rome", at: "2020-01-01", expiresAt: "2020-02-01" });
    expect(textsOf((await ok("consolidate")).archived)).toEqual(["User is in Rome"]);
  });
});

describe("the OpenAPI document", () => {
  it("is valid, and describes every field that each route takes and returns", async () => {
    const { url, hub, ok, send, finishedCheck } = await start();
    const source = await (await fetch(`${url}/openapi.json`)).text();
    expect(await new Validator().validate(JSON.parse(source))).toEqual({ valid: true });
    // Closed here, so that a field that the document lacks is found.
    const document = JSON.parse(source, (_key, value) =>
      value?.properties ? { ...value, additionalProperties: false } : value,
    );
    const ajv = new Ajv2020({ strict: false, validateFormats: false }).addSchema(document, "api");
    const unvisited = new Set(Object.keys(document.paths));
    const conform = (part, value) =>
      expect(ajv.validate(`api${part.content["application/json"].schema.$ref}`, value), ajv.errorsText()).toBe(true);
    const returned = (path: string, body) => {
      const { get, post } = document.paths[path];
      conform((get ?? post).responses[200], body);
      unvisited.delete(path);
      return body;
    };
    const call = async (path: string, body = {}) => {
      conform(document.paths[`/memory/${path}`].post.requestBody, body);
      return returned(`/memory/${path}`, await ok(path, body));
    };

    const { id: conflictId, newer } = await dispute(hub, userId);
    await plantAcrossTiers(hub, userId);
    const memoryId = (await call("remember", { userId, text: "User has a dog", metadata: { a: [1] } })).memory.id;
    await call("remember-many", { userId, items: [{ text: "User has a cat", tags: ["pets"] }] });
    await call("pin", { userId, memoryId });
    await call("share", { text: "The office is in Bergen" });
    await call("observe", { userId, messages: [{ role: "user", content: "I work at Acme." }] });
    for (const path of ["recall", "recall-for-prompt", "recall-prompt-parts", "history"])
      await call(path, { userId, query: "dog" });
    await call("ask", { userId, question: "Where does the user work?" });
    await call("get", { userId, memoryId });
    for (const path of ["browse", "revision"]) await call(path, { userId });
    await call("trace", { userId, memoryId: newer.id });
    await call("preview", { userId, query: "dog" });
    await call("update", { userId, memoryId, text: "User has a horse" });
    await call("list", { userId, limit: 1 });
    await call("conflicts/resolve", { userId, conflictId, keep: "both" });
    await call("conflicts/undo", { userId, conflictId });
    returned("/memory/consistency-check/{checkId}", await finishedCheck((await call("consistency-check")).checkId));
    await call("forget", { userId, memoryId: newer.id });
    await call("forget-session", { userId, sessionId: "s" });
    for (const path of ["conflicts/list", "conflicts/search", "users/list", "consolidate"]) await call(path);
    await call("users/erase", { userId });
    returned("/memory/import", (await send("import?userId=x", { method: "POST", body: "User has a dog" })).body);
    returned("/memory/whoami", (await send("whoami")).body);
    returned("/health", await (await fetch(`${url}/health`)).json());
    conform(document.paths["/health"].get.responses.default, (await send("nowhere")).body);
    expect([...unvisited].sort()).toEqual(["/memory/events", "/memory/export"]);
  });
});
