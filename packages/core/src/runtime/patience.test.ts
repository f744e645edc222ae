import { afterEach, expect, it, vi } from "vitest";
import { limitedTrained } from "./patience.js";

const never = () => Promise.withResolvers().promise;
const hung = { pairModel: { relate: never }, reader: { label: never } };
afterEach(() => vi.useRealTimers());

it("gives up on a trained model that hangs, but leaves it time to load", async () => {
  vi.useFakeTimers();
  const failed = vi.fn();
  limitedTrained(hung, { timeoutMs: 50 }).pairModel.relate([]).catch(failed);
  await vi.advanceTimersByTimeAsync(59_000);
  expect(failed).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(1_000);
  expect(failed).toHaveBeenCalledWith(expect.objectContaining({ code: "TIMEOUT" }));
});

it("stops waiting for the reader when the caller aborts", async () => {
  const call = new AbortController();
  const reading = limitedTrained(hung, { timeoutMs: 50, signal: call.signal }).reader.label({
    earlier: [],
    user: "hi",
  });
  call.abort();
  await expect(reading).rejects.toMatchObject({ code: "ABORTED" });
});
