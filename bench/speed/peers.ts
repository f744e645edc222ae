// The peers are installed apart from the workspace, so only the few calls made here are typed.
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import type { Embedder } from "@mnemos/core";
import { scratchFolder } from "../lib/results.ts";
import { LIMIT, USER } from "./workload.ts";

export interface Peer {
  version: string;
  search(question: string): Promise<unknown[]>;
}

interface LangGraph {
  InMemoryStore: new (
    options: object,
  ) => {
    put(namespace: string[], key: string, value: object): Promise<void>;
    search(namespace: string[], options: object): Promise<unknown[]>;
  };
}

interface Mem0 {
  Memory: new (
    config: object,
  ) => {
    add(messages: object[], options: object): Promise<unknown>;
    search(query: string, options: object): Promise<{ results: unknown[] }>;
  };
}

const modules = join(import.meta.dirname, "peers", "node_modules");
const load = createRequire(join(import.meta.dirname, "peers", "package.json"));

export function requirePeers(): void {
  if (existsSync(join(modules, "mem0ai"))) return;
  throw new Error("Run `npm install --prefix bench/speed/peers` first, or pass --no-peers.");
}

function versionOf(name: string): string {
  return load(join(modules, name, "package.json")).version;
}

function asLangChainEmbeddings(embedder: Embedder) {
  const embedDocuments = async (texts: string[]) => (await embedder.embed(texts)).map((vector) => Array.from(vector));
  return { embedDocuments, embedQuery: async (text: string) => (await embedDocuments([text]))[0] };
}

export async function fillLangGraph(embedder: Embedder, facts: string[]): Promise<Peer> {
  const { InMemoryStore }: LangGraph = load("@langchain/langgraph");
  const store = new InMemoryStore({
    index: { dims: embedder.dimensions, embeddings: asLangChainEmbeddings(embedder), fields: ["text"] },
  });
  for (const [line, text] of facts.entries()) await store.put([USER], String(line), { text });
  return {
    version: versionOf("@langchain/langgraph"),
    search: (query) => store.search([USER], { query, limit: LIMIT }),
  };
}

export async function fillMem0(embedder: Embedder, facts: string[]): Promise<Peer> {
  // It reads both as it loads.
  process.env.MEM0_TELEMETRY = "false";
  process.env.MEM0_DIR = scratchFolder();
  const { Memory }: Mem0 = load("mem0ai/oss");
  const refuse = () => Promise.reject(new Error("Mem0 called its LLM despite infer: false."));
  const memory = new Memory({
    embedder: { provider: "langchain", config: { model: asLangChainEmbeddings(embedder) } },
    // Its default store, kept in memory, which is its fastest setting.
    vectorStore: { provider: "memory", config: { dimension: embedder.dimensions, dbPath: ":memory:" } },
    llm: { provider: "langchain", config: { model: { invoke: refuse } } },
    disableHistory: true,
  });
  const messages = facts.map((content) => ({ role: "user", content }));
  await memory.add(messages, { userId: USER, infer: false });
  return {
    version: versionOf("mem0ai"),
    search: async (query) => (await memory.search(query, { filters: { user_id: USER }, topK: LIMIT })).results,
  };
}
