import { readFileSync } from "node:fs";
import { basename } from "node:path";
import type { Agent, Embedder, RememberItem } from "@mnemos/core";
import { seededRandom, syntheticFacts } from "../lib/synthetic.ts";

export const USER = "reader";
export const LIMIT = 15;
const BATCH = 64;

export interface Workload {
  /** Where the facts came from. */
  source: string;
  facts: string[];
  /** In a seeded random order, with no repeats. */
  questions: string[];
}

function readLines(file: string): string[] {
  return readFileSync(file, "utf8")
    .split(/\r?\n/)
    .filter((line) => line.trim() !== "");
}

/** One fact a line. If any line is numbered, the numbers are dropped and so are the other lines. */
function readFacts(file: string): string[] {
  const lines = readLines(file);
  const numbered = lines.flatMap((line) => /^\d+\. (.+)$/.exec(line)?.[1] ?? []);
  return numbered.length > 0 ? numbered : lines;
}

/** One question a line, as it is or as the `question` of a JSON object. They come in a seeded random order, with no repeats. */
export function readQuestions(files: readonly string[]): string[] {
  const questionOf = (line: string): string => (line.startsWith("{") ? JSON.parse(line).question : line);
  return shuffled(files.flatMap(readLines).map(questionOf));
}

function shuffled(questions: readonly string[]): string[] {
  const random = seededRandom(2);
  return [...new Set(questions)]
    .map((question) => ({ question, order: random() }))
    .sort((a, b) => a.order - b.order)
    .map(({ question }) => question);
}

/** The file's facts, if one is given, made up to `count` with synthetic ones. */
export function loadWorkload(count: number, file?: string): Workload {
  const given = file ? readFacts(file).slice(0, count) : [];
  const synthetic = syntheticFacts(count - given.length);
  const questions = shuffled(synthetic.map(({ question }) => question));
  const parts = [
    file && `${given.length} of ${basename(file)}`,
    synthetic.length > 0 && `${synthetic.length} synthetic`,
  ];
  return {
    source: parts.filter(Boolean).join(" and "),
    facts: [...given, ...synthetic.map(({ text }) => text)],
    questions,
  };
}

/** As records from another system would be imported: each attribute holds one value, and the later line wins. */
export function asItems(facts: readonly string[]): RememberItem[] {
  return facts.map((text) => ({ text, cardinality: "one" }));
}

export function recallFor(agent: Agent): (question: string) => Promise<unknown[]> {
  return async (question) => {
    const hits = await agent.recall(USER, question, { limit: LIMIT });
    if (hits.length === 0) throw new Error(`Nothing was recalled for "${question}".`);
    return hits;
  };
}

export async function embedInBatches(embedder: Embedder, texts: readonly string[]): Promise<Float32Array[]> {
  const vectors: Float32Array[] = [];
  for (let start = 0; start < texts.length; start += BATCH) {
    vectors.push(...(await embedder.embed(texts.slice(start, start + BATCH))));
  }
  return vectors;
}

/** Embeds each text once, so that every product gets the same vectors and none is timed on the model. */
export function precomputing(embedder: Embedder): Embedder {
  const known = new Map<string, Float32Array>();
  return {
    id: embedder.id,
    dimensions: embedder.dimensions,
    async embed(texts) {
      const missing = texts.filter((text) => !known.has(text));
      const vectors = await embedInBatches(embedder, missing);
      for (const [i, text] of missing.entries()) known.set(text, vectors[i] as Float32Array);
      return texts.map((text) => known.get(text) as Float32Array);
    },
  };
}
