import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { localEmbedder, openAiCompatibleChat } from "@mnemos/core";
import { parquetWriteFile } from "hyparquet-writer";
import { afterAll, expect, it, onTestFinished } from "vitest";
import { loadDataset } from "./data.ts";
import { plot } from "./plot.ts";
import { score } from "./score.ts";
import { memoized, systemsWith } from "./systems.ts";

const FACTS = [
  "Salt Harvest was written by Mira Holt.",
  "Ivo Brandt was born in the town of Tartu.",
  "Salt Harvest was written by Ivo Brandt.",
  "Mira Holt was born in the town of Cork.",
];
const CONTEXT = `Some facts:\n${FACTS.map((fact, index) => `${index}. ${fact}`).join("\n")}`;
const QUESTIONS = {
  sh: { question: "Who wrote Salt Harvest?", answers: ["Ivo Brandt"] },
  mh: { question: "Where was the writer of Salt Harvest born?", answers: ["Tartu"] },
};

const folder = mkdtempSync(join(tmpdir(), "mnemos-bench-test-"));
afterAll(() => rmSync(folder, { recursive: true }));
writeFileSync(join(folder, "1k.facts.txt"), CONTEXT);
for (const [id, question] of Object.entries(QUESTIONS)) {
  writeFileSync(join(folder, `${id}_1k.questions.jsonl`), JSON.stringify({ id, ...question }));
}
writeFileSync(join(folder, "1k.key.json"), JSON.stringify({ stale: [0], chains: { sh: [[2]], mh: [[2, 1]] } }));

const embedder = memoized(localEmbedder());

async function scoresOf(name, { threshold = 0.85, reader } = {}) {
  const dataset = await loadDataset(folder, "1k");
  const memory = await systemsWith(threshold)[name](dataset.facts, embedder);
  onTestFinished(() => memory.close());
  return score(memory, dataset, reader);
}

it("reads the published layout, and derives which facts are stale", async () => {
  const text = (name) => ({ name, type: "BYTE_ARRAY", converted_type: "UTF8", repetition_type: "OPTIONAL" });
  const list = (name, element) => [
    { name, converted_type: "LIST", repetition_type: "OPTIONAL", num_children: 1 },
    { name: "list", repetition_type: "REPEATED", num_children: 1 },
    ...element,
  ];
  const filename = join(folder, "published.parquet");
  const rows = Object.entries(QUESTIONS);
  parquetWriteFile({
    filename,
    schema: [
      { name: "root", num_children: 4 },
      text("context"),
      ...list("questions", [text("element")]),
      ...list("answers", list("element", [text("element")])),
      { name: "metadata", repetition_type: "OPTIONAL", num_children: 1 },
      text("source"),
    ],
    columnData: [
      { name: "context", data: rows.map(() => CONTEXT) },
      { name: "questions", data: rows.map(([, { question }]) => [question]) },
      { name: "answers", data: rows.map(([, { answers }]) => [answers]) },
      { name: "metadata", data: rows.map(([hops]) => ({ source: `factconsolidation_${hops}_1k` })) },
    ],
  });
  expect(await loadDataset(filename, "1k")).toEqual({
    facts: FACTS,
    stale: new Set([0]),
    questions: { sh: [{ ...QUESTIONS.sh, chains: [] }], mh: [{ ...QUESTIONS.mh, chains: [] }] },
  });
  await expect(loadDataset(filename, "2k")).rejects.toThrow("factconsolidation_sh_2k");
});

it("scores Mnemos and both baselines, and plots them", async () => {
  const results = {
    mnemos: { "1k": await scoresOf("mnemos") },
    "keep-all": { "1k": await scoresOf("keep-all") },
    "similarity-only": { "1k": await scoresOf("similarity-only", { threshold: -1 }) },
  };
  expect(results.mnemos["1k"]).toMatchObject({ caught: 100, wrong: 0, sh: 100, mh: 100, mhChain: 100, misanswered: 0 });
  expect(results["keep-all"]["1k"]).toMatchObject({ caught: 0, wrong: 0, mh: 0 });
  expect(results["similarity-only"]["1k"]).toMatchObject({ caught: 100, wrong: 66.7, mhChain: 0 });
  expect(plot(results, ["1k"]).match(/<polyline/g)).toHaveLength(9);
});

it("lets an OpenAI-compatible model answer from the facts retrieved", async () => {
  const prompts = [];
  const server = createServer(async (request, response) => {
    prompts.push((await json(request)).messages[1].content);
    response.end(JSON.stringify({ choices: [{ message: { content: "Tartu." } }] }));
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => server.close().closeAllConnections());
  const reader = openAiCompatibleChat({ baseUrl: `http://127.0.0.1:${server.address().port}/v1`, model: "scripted" });

  expect(await scoresOf("mnemos", { reader })).toMatchObject({ sh: 0, mh: 100, misanswered: 50 });
  expect(prompts[0]).toBe(
    `Facts:\n1. ${FACTS[1]}\n2. ${FACTS[2]}\n3. ${FACTS[3]}\n\nQuestion: ${QUESTIONS.sh.question}`,
  );
});
