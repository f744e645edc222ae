import { describe, expect, it, vi } from "vitest";
import { blocksIn, toldAsCurrent } from "./prompts.ts";
import { episodes, everything, facts, faultyEmbedder, openHub, PATIENT, watchWarnings } from "./support.ts";
import { AGENT_SURFACES, SURFACES } from "./surfaces.ts";

describe.each(SURFACES)("%s", (_name, surface) => {
  it.each([false, true])("tells the agent of a change in the turn that states it (streaming: %s)", async (stream) => {
    const hub = openHub();
    const { send, model, transcript } = surface({ agent: hub.agent("a"), ...PATIENT }, { stream });
    await send("u", "I prefer React");
    expect(await send("u", "I switched to Vue")).toBe("ok");
    await send("u", "Which framework do I use?");

    for (const prompt of model.prompts.slice(1)) {
      expect(blocksIn(prompt)).toHaveLength(1);
      expect(blocksIn(prompt)[0]).toMatch(/earlier/i);
      expect(toldAsCurrent(prompt)).toContain("Vue");
      expect(toldAsCurrent(prompt)).not.toContain("React");
    }
    expect(await transcript("u")).toContain("I prefer React");
    expect(await transcript("u")).not.toContain("<memory>");
    expect(await episodes(hub, "u")).toEqual(["I prefer React", "I switched to Vue", "Which framework do I use?"]);
  });

  it("follows a user who goes back to their first words", async () => {
    const hub = openHub();
    const { send } = surface({ agent: hub.agent("a"), ...PATIENT });
    for (const text of ["I live in Oslo", "I live in Lisbon", "I live in Oslo"]) await send("u", text);
    expect(await facts(hub, "u")).toEqual([expect.stringContaining("Oslo")]);
  });

  it.each([
    ["a NUL", "Hello\0there", /^Hello there$/],
    ["half an emoji", "Hello there \ud83d", /^Hello there $/],
    ["a huge paste", `Hello ${"🙂".repeat(60_000)} goodbye`, /^Hello 🙂.*🙂 goodbye$/su],
  ])("keeps the rest of a turn with %s", async (_case, text, kept) => {
    const hub = openHub();
    await surface({ agent: hub.agent("a"), ...PATIENT }).send("u", text);
    expect(await episodes(hub, "u")).toContainEqual(expect.stringMatching(kept));
  });

  it.each([
    ["split", {}, false, [/kiwi/, /dog/]],
    ["in one block", { placement: "system" }, false, [/kiwi[\s\S]*dog|dog[\s\S]*kiwi/]],
    ["for an agent without recallPromptParts", {}, true, [/kiwi[\s\S]*dog|dog[\s\S]*kiwi/]],
  ])("tells pinned and relevant facts %s", async (_case, options, isOld, blocks) => {
    const agent = openHub().agent("a");
    await agent.remember("u", "User is allergic to kiwi", { pinned: true });
    await agent.remember("u", "User has a dog");
    if (isOld) agent.recallPromptParts = undefined;
    const { send, model } = surface({ agent, ...options, ...PATIENT });
    await send("u", "Hello");
    expect(blocksIn(model.prompts[0])).toEqual(blocks.map((block) => expect.stringMatching(block)));
  });

  it("does not store the assistant's words", async () => {
    const hub = openHub();
    await surface({ agent: hub.agent("a"), ...PATIENT }, { script: ["I live in Paris"] }).send("u", "Hello");
    expect(await everything(hub, "u")).toEqual(["Hello"]);
  });

  it("keeps many simultaneous users apart", async () => {
    const hub = openHub();
    const { send, model } = surface({ agent: hub.agent("a"), ...PATIENT });
    const cities = { u: "Oslo", "u-2": "Lisbon", u2: "Nairobi", U: "Lima", "u:1": "Hanoi", "u@example.com": "Perth" };
    const users = Object.entries(cities);
    await Promise.all(users.map(([user, city]) => send(user, `I live in ${city}`)));
    await Promise.all(users.map(([user]) => send(user, "Where do I live?")));

    const told = model.prompts.slice(users.length).map((prompt) => {
      const named = Object.values(cities).filter((city) => JSON.stringify(prompt).includes(city));
      expect(toldAsCurrent(prompt)).toContain(named[0]);
      return named;
    });
    expect(told.sort()).toEqual(users.map(([, city]) => [city]).sort());
    for (const [user, city] of users) expect(await facts(hub, user)).toEqual([expect.stringContaining(city)]);
  });

  it("does nothing without a user id, and warns once", async () => {
    const warnings = watchWarnings();
    const agent = openHub().agent("a");
    const calls = [vi.spyOn(agent, "observe"), vi.spyOn(agent, "recallForPrompt")];
    for (const text of ["I live in Oslo", "Where do I live?"]) {
      expect(await surface({ agent }).send(undefined, text)).toBe("ok");
    }
    for (const call of calls) expect(call).not.toHaveBeenCalled();
    expect(warnings()).toEqual(["NO_USER_ID"]);
  });

  it.each([
    ["a read-only agent", { write: false }, {}],
    ["capture: false", {}, { capture: false }],
  ])("only recalls with %s", async (_case, permissions, options) => {
    const hub = openHub();
    await hub.agent("writer").remember("u", "User lives in Oslo");
    const { send, model } = surface({ agent: hub.agent("a", permissions), ...options, ...PATIENT });
    await send("u", "I live in Lisbon");
    expect(toldAsCurrent(model.prompts[0])).toContain("Oslo");
    expect(await everything(hub, "u")).toEqual(["User lives in Oslo"]);
  });

  it("only captures with a write-only agent", async () => {
    const hub = openHub();
    const { send, model } = surface({ agent: hub.agent("a", { read: false }), ...PATIENT });
    await send("u", "I live in Oslo");
    expect(blocksIn(model.prompts[0])).toEqual([]);
    expect(await facts(hub, "u")).toEqual([expect.stringContaining("Oslo")]);
  });

  it("goes on when memory fails: onError hears, or else a warning, and strict throws", async () => {
    const warnings = watchWarnings();
    const embedder = Object.assign(faultyEmbedder(), { broken: true });
    const options = { agent: openHub({ embedder }).agent("a"), timeoutMs: PATIENT.timeoutMs };
    const onError = vi.fn();

    expect(await surface({ ...options, onError }).send("u", "I live in Oslo")).toBe("ok");
    expect(onError).toHaveBeenCalledWith(expect.objectContaining({ code: "EMBEDDER_FAILED" }));
    expect(warnings()).toEqual([]);

    expect(await surface(options).send("u", "I live in Oslo")).toBe("ok");
    expect(warnings()).toContain("EMBEDDER_FAILED");

    const strict = surface({ ...options, strict: true });
    await expect(strict.send("u", "I live in Oslo")).rejects.toThrow("embedder is down");
    expect(strict.model.prompts).toEqual([]);
  });

  it("answers while a model is still loading, and keeps the turn", async () => {
    const embedder = faultyEmbedder();
    const hub = openHub({ embedder });
    const onError = vi.fn();
    const background = [];
    const { send } = surface({ agent: hub.agent("a"), timeoutMs: 20, onError, waitUntil: (w) => background.push(w) });
    embedder.hold();
    expect(await send("u", "I live in Oslo")).toBe("ok");
    expect(onError).toHaveBeenCalledWith(expect.objectContaining({ code: "TIMEOUT" }));

    embedder.release();
    await Promise.all(background);
    expect(await facts(hub, "u")).toEqual([expect.stringContaining("Oslo")]);
  });

  it("keeps the turn when the chat model fails", async () => {
    const hub = openHub();
    const { send } = surface({ agent: hub.agent("a"), ...PATIENT }, { script: [new Error("provider is down")] });
    await expect(send("u", "I live in Oslo")).rejects.toThrow("provider is down");
    expect(await facts(hub, "u")).toEqual([expect.stringContaining("Oslo")]);
  });

  it("refuses a hub in place of an agent when it is set up", async () => {
    const setUp = async () => surface({ agent: openHub() }).send("u", "Hello");
    await expect(setUp()).rejects.toMatchObject({ code: "INVALID_CONFIG", details: { field: "options.agent" } });
  });
});

describe.each(AGENT_SURFACES)("%s", (name, surface) => {
  const pixel = "data:image/png;base64,iVBORw0KGgo=";
  const image = name.startsWith("LangChain")
    ? { type: "image_url", image_url: pixel }
    : { type: "file", data: pixel, mediaType: "image/png" };

  it("reads content given as parts, and recalls for a turn with no words", async () => {
    const hub = openHub();
    const { send, model } = surface({ agent: hub.agent("a"), ...PATIENT });
    await send("u", [{ type: "text", text: "I prefer React." }, image, { type: "text", text: "Is this good?" }]);
    await send("u", [image]);
    expect(await episodes(hub, "u")).toEqual(["I prefer React.\nIs this good?"]);
    expect(toldAsCurrent(model.prompts[1])).toContain("React");
  });

  it.each([false, true])(
    "captures once in a tool loop, and sees another agent's write (streaming: %s)",
    async (stream) => {
      const hub = openHub();
      const agent = hub.agent("a");
      const observe = vi.spyOn(agent, "observe");
      const lookUp = { tool: "memory_recall", args: { query: "hobbies" } };
      const interfere = async () => (await hub.agent("b").remember("u", "User switched to Vue")) && lookUp;
      const { send, model } = surface({ agent, ...PATIENT }, { script: [lookUp, interfere], tools: true, stream });
      await send("u", "I prefer React");

      expect(observe).toHaveBeenCalledTimes(1);
      expect(model.prompts.map((prompt) => blocksIn(prompt).length)).toEqual([1, 1, 1]);
      expect(toldAsCurrent(model.prompts[1])).toContain("React");
      expect(toldAsCurrent(model.prompts[2])).toContain("Vue");
      expect(toldAsCurrent(model.prompts[2])).not.toContain("React");
    },
  );

  it("hears each new message of a call, and none that is resent", async () => {
    const hub = openHub();
    const { sendAll } = surface({ agent: hub.agent("a"), ...PATIENT });
    const roles = { old: "user", reply: "assistant", one: "user", two: "user" };
    await sendAll(
      "u",
      Object.entries(roles).map(([content, role]) => ({ role, content })),
    );
    expect(await episodes(hub, "u")).toEqual(["one", "two"]);
  });
});
