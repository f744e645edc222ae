import { existsSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { asyncBufferFromFile, parquetReadObjects } from "hyparquet";

export const HOPS = ["sh", "mh"] as const;
export type Hops = (typeof HOPS)[number];

export interface Question {
  question: string;
  answers: string[];
  /** Each is a list of the facts that together give the answer. Only a key file has them. */
  chains: number[][];
}

export interface Dataset {
  facts: string[];
  /** The facts that a later one overrides. */
  stale: Set<number>;
  questions: Record<Hops, Question[]>;
}

interface PublishedRow {
  context: string;
  questions: string[];
  answers: string[][];
  metadata: { source: string };
}

interface Key {
  stale: number[];
  chains: Record<string, number[][]>;
}

/** Every fact ends with its value. These find the words before it, sharing no code with the reader under test. */
const BEFORE_VALUE = [
  /^The [a-z].*? is (?:[a-z]+ (?:[a-z]+ )*?(?:of|by|to|for) )?/,
  /^.*? (?:is|was|[a-z]+(?:s|ed))(?: [a-z]+)+? (?:of|by|to|for) /,
  /^.*? is /,
];

function deriveStale(facts: string[]): Set<number> {
  const slots = facts.map((fact) => BEFORE_VALUE.map((pattern) => pattern.exec(fact)?.[0]).find(Boolean) ?? fact);
  const newest = new Map(slots.map((slot, index) => [slot, index]));
  return new Set([...slots.keys()].filter((index) => newest.get(slots[index] ?? "") !== index));
}

export function parseFacts(context: string): string[] {
  return [...context.matchAll(/^\d+\. (.*?)\r?$/gm)].map(([, text = ""]) => text);
}

function readFolder(folder: string, size: string): Dataset {
  const read = (name: string) => readFileSync(join(folder, name), "utf8");
  const facts = parseFacts(read(`${size}.facts.txt`));
  const key = existsSync(join(folder, `${size}.key.json`)) ? (JSON.parse(read(`${size}.key.json`)) as Key) : undefined;
  const questionsOf = (hops: Hops) =>
    read(`${hops}_${size}.questions.jsonl`)
      .split("\n")
      .filter(Boolean)
      .map((line) => {
        const { id, question, answers } = JSON.parse(line) as Question & { id: string };
        return { question, answers, chains: key?.chains[id] ?? [] };
      });
  const stale = key ? new Set(key.stale) : deriveStale(facts);
  return { facts, stale, questions: { sh: questionsOf("sh"), mh: questionsOf("mh") } };
}

async function readPublished(path: string, size: string): Promise<Dataset> {
  const rows = (await parquetReadObjects({ file: await asyncBufferFromFile(path) })) as PublishedRow[];
  const rowOf = (hops: Hops) => {
    const source = `factconsolidation_${hops}_${size}`;
    const row = rows.find(({ metadata }) => metadata?.source === source);
    if (!row) throw new Error(`${path} has no row whose metadata.source is ${source}. Check --data and --sizes.`);
    return row;
  };
  const questionsOf = ({ questions, answers }: PublishedRow) =>
    questions.map((question, index) => ({ question, answers: answers[index] ?? [], chains: [] }));
  const [single, multiple] = [rowOf("sh"), rowOf("mh")];
  const facts = parseFacts(single.context);
  if (facts.join("\n") !== parseFacts(multiple.context).join("\n")) {
    throw new Error(`In ${path} the single-hop and multi-hop rows of size ${size} hold different facts.`);
  }
  return { facts, stale: deriveStale(facts), questions: { sh: questionsOf(single), mh: questionsOf(multiple) } };
}

/** Reads one size from a folder of text files, or from the benchmark's published Parquet file. */
export async function loadDataset(path: string, size: string): Promise<Dataset> {
  return statSync(path).isDirectory() ? readFolder(path, size) : readPublished(path, size);
}
