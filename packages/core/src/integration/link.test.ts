import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { MemoryLink, memoryTools, textOf } from "./index.js";

const turn = { userId: "u", said: { content: "Hello" }, query: "Hello" };
const never = () => Promise.withResolvers().promise;

// Only the timing and the failures matter here; test/adapters runs the link on a real hub.
function stubAgent(methods = {}) {
  const permissions = { read: true, write: true };
  return { id: "a", permissions, observe: async () => ({}), recallForPrompt: async () => "block", ...methods };
}

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers().restoreAllMocks());

describe("MemoryLink", () => {
  it("still recalls when the capture is slow, and reports the capture's later failure", async () => {
    const write = Promise.withResolvers();
    const errors = [];
    const agent = stubAgent({ observe: () => write.promise });
    const block = new MemoryLink({ agent, onError: (error) => errors.push(error) }).prepare(turn);
    await vi.runAllTimersAsync();
    expect(await block).toBe("block");
    write.reject(new Error("disk full"));
    await vi.runAllTimersAsync();
    expect(errors).toMatchObject([{ code: "TIMEOUT" }, { message: expect.stringContaining("disk full") }]);
  });

  it("holds a call up for timeoutMs in all", async () => {
    const agent = stubAgent({ observe: never, recallForPrompt: never });
    const done = vi.fn();
    new MemoryLink({ agent, timeoutMs: 1000, onError: vi.fn() }).prepare(turn).then(done);
    await vi.advanceTimersByTimeAsync(999);
    expect(done).not.toHaveBeenCalled();
    await vi.advanceTimersByTimeAsync(1);
    expect(done).toHaveBeenCalledWith("");
  });

  it("leaves no timer to keep the process alive", async () => {
    await new MemoryLink({ agent: stubAgent() }).prepare(turn);
    expect(vi.getTimerCount()).toBe(0);
  });

  it("turns a failing onError or waitUntil into a warning", async () => {
    const warn = vi.spyOn(process, "emitWarning").mockReturnValue();
    const onError = () => Promise.reject(new Error("logger is down"));
    const waitUntil = () => {
      throw new Error("outside a request");
    };
    const block = new MemoryLink({ agent: stubAgent({ observe: never }), onError, waitUntil }).prepare(turn);
    await vi.runAllTimersAsync();
    expect(await block).toBe("block");
    expect(warn).toHaveBeenCalledWith(expect.stringMatching(/outside a request.*logger is down/), expect.anything());
  });

  it.each([
    ["timeoutMs", 0],
    ["timeoutMs", Number.POSITIVE_INFINITY],
    ["onError", "warn"],
    ["agent", undefined],
    ["userID", "u"],
    ["userId", 7],
    ["recall", { limit: 0 }],
  ])("refuses %s: %s", (option, value) => {
    expect(() => new MemoryLink({ agent: stubAgent(), [option]: value }, ["userId", "recall"])).toThrow(option);
  });
});

it("textOf keeps only a message's own words", () => {
  const attachment = { type: "text", source_type: "text", text: "a file" };
  const parts = ["one", { type: "reasoning", text: "hm" }, attachment, null, { type: "text", text: "two" }];
  expect(textOf(parts)).toBe("one\ntwo");
  expect(textOf({ text: "no message" })).toBe("");
});

it("memoryTools refuses an unknown tool and input that does not fit", async () => {
  expect(() => memoryTools(stubAgent(), ["search"])).toThrow(/no memory tool "search"/);
  const [recall] = memoryTools(stubAgent(), ["recall"]);
  await expect(recall.run({ query: 7 }, { userId: "u" })).rejects.toMatchObject({ code: "INVALID_INPUT" });
});
