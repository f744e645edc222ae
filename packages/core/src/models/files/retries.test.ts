import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import type { ServerResponse } from "node:http";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { afterEach, expect, it, vi } from "vitest";
import { localSettings } from "../local-options.js";
import { loopback, scratchFolder } from "../loopback.test-util.js";
import { download } from "./download.js";

vi.mock("node:timers/promises", () => ({ setTimeout: vi.fn(async () => undefined) }));
afterEach(() => {
  vi.unstubAllEnvs();
  vi.mocked(sleep).mockClear();
});

const FILE = randomBytes(80_000);
const waits = () => vi.mocked(sleep).mock.calls.map(([ms]) => Number(ms));

type Answer = (response: ServerResponse, from: number) => unknown;

/** Sends the file from the byte asked for, and breaks off after `count` bytes. */
const part =
  (count: number, etag = '"one"'): Answer =>
  (response, from) => {
    const range = from > 0 && { "content-range": `bytes ${from}-${FILE.length - 1}/${FILE.length}` };
    response.writeHead(range ? 206 : 200, { etag, "content-length": FILE.length - from, ...range });
    if (from + count >= FILE.length) response.end(FILE.subarray(from));
    else response.write(FILE.subarray(from, from + count), () => response.socket?.end());
  };
const whole = part(FILE.length);
const refusal =
  (status: number, headers = {}): Answer =>
  (response) =>
    response.writeHead(status, headers).end();

/** The last answer is repeated. */
async function fetchWith(...answers: Answer[]) {
  const starts: number[] = [];
  const { url } = await loopback((response, { headers }) => {
    const from = Number(/\d+/.exec(headers.range ?? "0")?.[0]);
    (answers[starts.push(from) - 1] ?? answers.at(-1))?.(response, from);
  });
  vi.stubEnv("HF_ENDPOINT", url);
  vi.stubEnv("HF_HUB_OFFLINE", "");
  vi.stubEnv("HF_TOKEN", "");
  const path = join(scratchFolder(), "model.onnx");
  const outcome = await download(localSettings("acme/model", {}), "model.onnx", path, () => undefined).then(
    () => (readFileSync(path).equals(FILE) ? "intact" : "garbled"),
    (error: Error) => error.message,
  );
  return { outcome, starts };
}

it("resumes where a connection broke, for as long as it advances", async () => {
  const { outcome, starts } = await fetchWith(part(10_000));
  expect(outcome).toBe("intact");
  expect(starts.length).toBeGreaterThanOrEqual(8);
  expect(starts.at(-1)).toBeGreaterThanOrEqual(70_000);
});

it("skips what it has when the server ignores the range", async () => {
  expect((await fetchWith(part(10_000), (response) => whole(response, 0))).outcome).toBe("intact");
});

it("does not join parts of two versions of a file", async () => {
  expect((await fetchWith(part(10_000), part(FILE.length, '"two"'))).outcome).toContain("changed on the server");
});

it("waits ever longer, and then gives up", async () => {
  const { outcome, starts } = await fetchWith(refusal(503));
  expect([outcome, starts.length]).toEqual([expect.stringContaining("answered 503"), 5]);
  expect(waits().map((ms) => Math.floor(Math.log2(ms / 200)))).toEqual([0, 1, 2, 3]);
});

it("waits as long as Retry-After asks, in seconds or by a date", async () => {
  const date = new Date(Date.now() + 200_000).toUTCString();
  const { outcome } = await fetchWith(
    refusal(429, { "retry-after": "7" }),
    refusal(503, { "retry-after": date }),
    whole,
  );
  expect([outcome, waits()[0]]).toEqual(["intact", 7_000]);
  expect(waits()[1]).toBeGreaterThan(100_000);
});

it.each<[string, Answer]>([
  ["a wait of 3600 s. Call again later", refusal(429, { "retry-after": "3600" })],
  ["check the model's name", refusal(404)],
])("fails at once with %j", async (words, answer) => {
  expect(await fetchWith(answer)).toEqual({ outcome: expect.stringContaining(words), starts: [0] });
});
