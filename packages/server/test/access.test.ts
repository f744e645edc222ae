import { once } from "node:events";
import { createServer } from "node:http";
import { getRequestListener } from "@hono/node-server";
import { MnemosError } from "@mnemos/core";
import { createApp, type Permission, serve } from "@mnemos/server";
import { describe, expect, it, onTestFinished } from "vitest";
import { client, controlledEmbedder, dispute, keyFor, openHub, plantAcrossTiers, start, statusOf } from "./harness.js";

const userId = "ada";

describe("without keys", () => {
  it("answers its own Host and Origin, and refuses foreign ones on every path", async () => {
    const { url } = await start();
    const { host, port } = new URL(url);
    expect(host).toBe(`127.0.0.1:${port}`);
    const own = [{}, { Host: `localhost:${port}` }, { Host: `[::1]:${port}` }, { Origin: url }];
    const foreign = [
      { Host: `rebound.example:${port}` },
      { Host: `rebound.example:${port}`, Origin: `http://rebound.example:${port}` },
      { Host: "localhost.example" },
      { Host: "127.0.0.1.example" },
      { Origin: "https://site.example" },
      { Origin: "http://127.0.0.1:1" },
      { Origin: "null" },
      { "X-Forwarded-For": "203.0.113.7" },
    ];
    for (const path of ["/", "/health", "/openapi.json", "/memory/whoami"]) {
      for (const headers of own) expect(await statusOf(url + path, headers), JSON.stringify(headers)).toBe(200);
      for (const headers of foreign) expect(await statusOf(url + path, headers), JSON.stringify(headers)).toBe(403);
    }
  });

  it.each(["0.0.0.0", "::"])("will not start on %s", async (host) => {
    await expect(serve({ hub: openHub(), host, port: 0 })).rejects.toMatchObject({
      code: "INVALID_CONFIG",
      message: expect.stringContaining("API keys"),
    });
  });
});

describe("with keys", () => {
  it("starts on any address, and admits only a known key", async () => {
    const key = keyFor(["read"]);
    const { url } = await start({ host: "0.0.0.0", keys: [key] });
    const local = url.replace("0.0.0.0", "127.0.0.1");
    for (const given of ["", "Bearer", `Bearer ${key.key}x`, `Bearer ${key.key.slice(0, -1)}`, `Basic ${key.key}`]) {
      const { status, headers, text } = await client(local, { Authorization: given }).send("whoami");
      expect([status, headers.get("www-authenticate")]).toEqual([401, "Bearer"]);
      expect(text).not.toContain(key.key.slice(0, -1));
    }
    expect(
      await statusOf(`${local}/memory/whoami`, { Host: "memory.example", Authorization: `bearer ${key.key}` }),
    ).toBe(200);
    expect(await statusOf(`${local}/health`, {})).toBe(200);
  });

  it.each([
    ["a short key", [{ ...keyFor(["read"]), key: "hunter2" }], "keys[0].key"],
    ["one key twice", [keyFor(["read"]), keyFor(["read"])], "twice"],
    ["no key at all", [], "keys is empty"],
    ["review without read", [keyFor(["review"])], "add read"],
  ])("refuses %s at start-up, without quoting it", async (_name, keys, cause) => {
    const error = await serve({ hub: openHub(), port: 0, keys }).catch((thrown) => thrown);
    expect(error).toMatchObject({ code: "INVALID_CONFIG", message: expect.stringContaining(cause) });
    expect(error.message).not.toMatch(/hunter2|test-key/);
  });

  it("gates every route by its permission", async () => {
    const [text, query, memoryId, conflictId] = ["User has a dog", "dog", "mem_x", "conflict_x"];
    const cases: [path: string, body: object | undefined, needs: Permission | null][] = [
      ["remember", { userId, text }, "write"],
      ["remember-many", { userId, items: [{ text }] }, "write"],
      ["observe", { userId, messages: [] }, "write"],
      ["update", { userId, memoryId, text }, "write"],
      ["pin", { userId, memoryId }, "write"],
      ["forget", { userId, memoryId }, "write"],
      ["forget-session", { userId, sessionId: "s" }, "write"],
      ["share", { text }, "share"],
      ["recall", { userId, query }, "read"],
      ["recall-for-prompt", { userId, query }, "read"],
      ["recall-prompt-parts", { userId, query }, "read"],
      ["ask", { userId, question: query }, "read"],
      ["history", { userId, query }, "read"],
      ["get", { userId, memoryId }, "read"],
      ["list", { userId }, "read"],
      ["browse", { userId }, "read"],
      ["trace", { userId, memoryId }, "read"],
      ["preview", { userId, query }, "read"],
      ["revision", { userId }, "read"],
      ["conflicts/search", { userId }, "read"],
      ["conflicts/search", {}, "review"],
      ["conflicts/list", { userId }, "read"],
      ["events?userId=ada", undefined, "read"],
      ["events", undefined, "review"],
      ["conflicts/list", {}, "review"],
      ["conflicts/resolve", { userId, conflictId, keep: "both" }, "review"],
      ["conflicts/undo", { userId, conflictId }, "review"],
      ["users/list", {}, "review"],
      ["consistency-check", {}, "review"],
      ["consistency-check/{checkId}", undefined, "review"],
      ["consistency-check", { autoResolve: "keep-newest" }, "admin"],
      ["consistency-check", { userId, autoResolve: "keep-highest-confidence" }, "admin"],
      ["consolidate", {}, "admin"],
      ["users/erase", { userId }, "admin"],
      ["export", {}, "admin"],
      ["import?userId=ada", [text], "admin"],
      ["whoami", undefined, null],
    ];
    const grants: Permission[][] = [
      ["read"],
      ["write"],
      ["share"],
      ["read", "review"],
      ["read", "write", "share", "review"],
      ["admin"],
    ];
    const keys = grants.map((permissions) => keyFor(permissions));
    const { url } = await start({ keys });
    const { paths } = await (await fetch(`${url}/openapi.json`)).json();
    expect(new Set(["/health", ...cases.map(([path]) => `/memory/${path.split("?")[0]}`)])).toEqual(
      new Set(Object.keys(paths)),
    );

    for (const [path, body, needs] of cases) {
      for (const key of [undefined, ...keys]) {
        const response = await fetch(`${url}/memory/${path}`, {
          ...(body && { method: "POST", body: JSON.stringify(body) }),
          headers: { "Content-Type": "application/json", ...(key && { Authorization: `Bearer ${key.key}` }) },
        });
        await response.body?.cancel();
        const isAllowed = needs === null || key?.permissions?.some((held) => held === needs || held === "admin");
        const expected = key ? (isAllowed ? [200, 404] : [403]) : [401];
        expect(expected, `${key?.agentId} on ${path} ${JSON.stringify(body)}`).toContain(response.status);
      }
    }
  });

  it("keeps even an admin in its own workspace", async () => {
    const [ours, theirs] = [keyFor(["admin"], "acme"), keyFor(["admin"], "acme2")];
    const { hub, as } = await start({ keys: [ours, theirs] });
    const [us, them] = [as(ours), as(theirs)];
    const stream = await us.listen();
    const { id: conflictId, older } = await dispute(hub.workspace("acme2"), userId);
    const { checkId } = await them.ok("consistency-check");
    await them.finishedCheck(checkId);

    expect((await us.send(`consistency-check/${checkId}`)).status).toBe(404);
    expect((await us.post("get", { userId, memoryId: older.id })).status).toBe(404);
    expect((await us.post("conflicts/resolve", { userId, conflictId, keep: "both" })).status).toBe(404);
    for (const path of ["consistency-check", "export", "conflicts/list"]) {
      expect((await us.post(path, { workspaceId: "acme2" })).status).toBe(403);
    }
    for (const path of [`consistency-check/${checkId}`, "events"]) {
      expect((await us.send(`${path}?workspaceId=acme2`)).status).toBe(403);
    }
    expect((await us.post("export")).text).not.toContain("Oslo");
    await us.ok("users/erase", { userId });
    const { text: body } = await them.post("export");
    await them.ok("users/erase", { userId });
    expect((await us.send("import", { method: "POST", body })).body.memories).toBe(2);
    expect((await them.ok("list", { userId })).memories).toEqual([]);
    expect(
      [...stream.events("conflict"), ...stream.events("flagged"), ...stream.events("check")].filter(
        ({ workspaceId }) => workspaceId !== "acme",
      ),
    ).toEqual([]);
  });

  it("writes as the key's agent, with the key's trust", async () => {
    const [trusted, doubted] = [keyFor(["admin"], "acme", 0.9), keyFor(["read", "write"], "acme", 0.2)];
    const { url, as } = await start({ keys: [trusted, doubted] });
    await as(trusted).ok("remember", { userId, text: "User lives in Oslo" });
    const { memory, conflicts } = await as(doubted).ok("remember", { userId, text: "User lives in Lisbon" });
    expect([memory.agentId, conflicts[0].state]).toEqual(["read+write", "pending"]);
    for (const pose of [{ "Mnemos-Agent": "admin" }, { "Mnemos-Trust": "1" }]) {
      const posing = client(url, { Authorization: `Bearer ${doubted.key}`, ...pose });
      expect((await posing.post("remember", { userId, text: "User lives in Rome" })).status).toBe(403);
    }
  });

  it("needs share to decide between shared memories", async () => {
    const reviewer = keyFor(["read", "review"]);
    const { hub, as } = await start({ keys: [reviewer] });
    const { id: conflictId, newer } = await dispute(hub.workspace("acme"), null);
    expect((await as(reviewer).post("conflicts/resolve", { conflictId, keep: newer.id })).status).toBe(403);
  });

  it("gives the configured auto-resolution only to an admin", async () => {
    const [reviewer, admin] = [keyFor(["read", "review"]), keyFor(["admin"])];
    const hub = openHub({ consistencyCheck: { autoResolve: "keep-newest" } });
    const { as } = await start({ hub, keys: [reviewer, admin] });
    for (const [key, resolution] of [
      [reviewer, "pending"],
      [admin, "kept-newest"],
    ] as const) {
      await plantAcrossTiers(hub.workspace("acme"), key.agentId);
      const { checkId } = await as(key).ok("consistency-check", { userId: key.agentId });
      expect((await as(key).finishedCheck(checkId)).contradictions).toMatchObject([{ resolution }]);
    }
  });

  it("tells the operator, and not the caller, what failed", async () => {
    const [key, model] = [keyFor(["write"]), controlledEmbedder()];
    const { as, faults } = await start({ hub: openHub({ embedder: model.embedder }), keys: [key] });
    model.before = () => Promise.reject(new Error("cannot read /srv/models"));
    const { status, text, body } = await as(key).post("remember", { userId, text: "User has a dog" });
    expect([status, body.error.code]).toEqual([500, "EMBEDDER_FAILED"]);
    expect(text).not.toContain("/srv/models");
    expect(faults).toMatchObject([{ message: expect.stringContaining("/srv/models") }]);
  });

  it("tells the caller whether a failed write was committed, and no more", async () => {
    const [key, model] = [keyFor(["write"]), controlledEmbedder()];
    const { as } = await start({ hub: openHub({ embedder: model.embedder }), keys: [key] });
    const details = { path: "/srv/memory.db", committed: true };
    model.before = () => Promise.reject(new MnemosError({ code: "STORE_UNAVAILABLE", message: "EIO", details }));
    const { body } = await as(key).post("remember", { userId, text: "User has a dog" });
    expect(body.error.details).toEqual({ committed: true });
  });
});

describe("mounted in an app", () => {
  it("cannot be left open", () => {
    expect(() => createApp({ hub: openHub() })).toThrow(/either keys or authenticate/);
  });

  it("serves under a path, behind the app's own sign-in", async () => {
    const mnemos = createApp({
      hub: openHub(),
      basePath: "/tools/mnemos/",
      authenticate: ({ headers }) =>
        headers.get("cookie") === "staff=1" ? { workspaceId: "acme", agentId: "staff" } : undefined,
    });
    const server = createServer(getRequestListener(mnemos.fetch, { overrideGlobalObjects: false })).listen(
      0,
      "127.0.0.1",
    );
    onTestFinished(() => void server.close());
    await once(server, "listening");
    const url = `http://127.0.0.1:${server.address().port}/tools/mnemos`;
    const staff = client(url, { Cookie: "staff=1" });

    expect((await staff.ok("remember", { userId, text: "User has a dog" })).memory).toMatchObject({
      workspaceId: "acme",
      agentId: "staff",
    });
    expect((await client(url).post("list", { userId })).status).toBe(401);
    expect((await fetch(url)).url).toBe(`${url}/`);
    expect((await fetch(`${url}/assets/page.js`)).status).toBe(200);
    const stream = await staff.listen("?userId=ada");
    mnemos.close();
    expect(await stream.ended).toBe("ended");
    expect((await staff.post("list", { userId })).status).toBe(503);
  });
});
