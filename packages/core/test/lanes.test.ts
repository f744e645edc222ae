import { expect, it } from "vitest";
import { FairQueue } from "../src/models/runtime/fair-queue.js";
import { setUp } from "./helpers.js";

it.each([
  ["recall", ({ agent }) => agent.recall("reader", "query")],
  ["recallPromptParts", ({ agent }) => agent.recallPromptParts("reader", "query")],
  ["findOutdated", ({ agent }) => agent.findOutdated("reader", ["query"])],
  ["items.search", ({ agent }) => agent.items.search("reader", { prefix: [], query: "query", offset: 0, limit: 1 })],
  ["preview", ({ hub }) => hub.preview("reader", "query")],
])("puts %s ahead of waiting writes, and those of different users in turn", async (_, read) => {
  const queue = new FairQueue();
  const embed = async (texts) =>
    texts.map((text) => {
      queue.add(text);
      return [1, 0];
    });
  const made = setUp({ embedder: { id: "queued", dimensions: 2, embed }, contradictionModel: false });
  await made.agent.rememberMany("bulk", [{ text: "first" }, { text: "second" }]);
  await made.agent.remember("reader", "third");
  await read(made);
  expect(Array.from({ length: 4 }, () => queue.take())).toEqual(["query", "first", "third", "second"]);
});
