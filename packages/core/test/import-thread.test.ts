import { subscribe, unsubscribe } from "node:diagnostics_channel";
import { expect, it, onTestFinished, vi } from "vitest";
import { failure, setUp } from "./helpers.js";

const embedder = { id: "flat", dimensions: 2, embed: async (texts) => texts.map(() => [1, 0]) };
const OPTIONS = { userId: "u", tier: "daily-notes", dryRun: true };
const NOTES = Array.from({ length: 300 }, (_, i) => `Note ${i} ${"x".repeat(500)}`);

function onEachThread(listener) {
  const hear = ({ worker }) => listener(worker);
  subscribe("worker_threads", hear);
  onTestFinished(() => unsubscribe("worker_threads", hear));
}

function importing() {
  const threads = [];
  onEachThread((thread) => threads.push(thread));
  return { hub: setUp({ embedder, contradictionModel: false }).hub, threads };
}

it.each([
  ["markdown", (notes) => `<!-- draft -->\n\n# Kiln\n${notes.map((note) => `- ${note}`).join("\n")}`],
  ["json", (notes) => JSON.stringify({ version: 2, facts: notes }, null, 1)],
  ["csv", (notes) => `Exported list\ntext,date\n${notes.map((note) => `${note},2025-03-01`).join("\n")}`],
])("reads a large %s file in a thread, as it reads a small one in place", async (format, write) => {
  const { hub, threads } = importing();
  const small = await hub.import(write(NOTES.slice(0, 5)), OPTIONS);
  expect([small.format, small.skipped.length, threads.length]).toEqual([format, 1, 0]);
  const large = await hub.import(write(NOTES), OPTIONS);
  expect(large).toMatchObject({ format, memories: NOTES.length, skipped: small.skipped });
  expect(large.report.stored.slice(0, 5)).toEqual(small.report.stored);
  expect(threads.map(({ threadId }) => threadId)).toEqual([-1]);
});

it("names the line at fault in a large file, whichever thread finds it", async () => {
  const { hub } = importing();
  for (const last of ["{oops", '{"date":"2025-03-01"}']) {
    const source = [...NOTES.map((text) => JSON.stringify({ text })), last].join("\n");
    const error = await failure(() => hub.import(source, OPTIONS));
    expect(error).toMatchObject({
      code: "IMPORT_INVALID",
      details: { line: NOTES.length + 1 },
      cause: expect.any(Error),
    });
  }
});

it.each([
  ["ABORTED", (_, stop) => stop.abort()],
  ["INTERNAL", (thread) => thread.terminate()],
])("ends with %s when the reading is cut short, and leaves no thread", async (code, cut) => {
  const { hub, threads } = importing();
  const stop = new AbortController();
  onEachThread((thread) => thread.once("message", () => setImmediate(() => cut(thread, stop))));
  const error = await failure(() => hub.import(NOTES.join("\n"), { ...OPTIONS, signal: stop.signal }));
  expect([error.code, threads[0].threadId]).toEqual([code, -1]);
});

it("reads in place, with a warning, where no thread starts", async () => {
  const { hub } = importing();
  const warn = vi.spyOn(process, "emitWarning").mockImplementation(() => undefined);
  onTestFinished(() => warn.mockRestore());
  onEachThread((thread) => queueMicrotask(() => thread.terminate()));
  expect((await hub.import(NOTES.join("\n"), OPTIONS)).memories).toBe(NOTES.length);
  expect(warn).toHaveBeenCalledExactlyOnceWith(expect.any(String), { code: "MNEMOS_IMPORT_IN_PLACE" });
});
