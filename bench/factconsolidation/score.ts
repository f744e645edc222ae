import type { ChatModel } from "@mnemos/core";
import type { Dataset, Question } from "./data.ts";
import type { Filled } from "./systems.ts";

/** Percentages; `null` where there was nothing to count. */
export interface Scores {
  caught: number | null;
  wrong: number | null;
  sh: number | null;
  mh: number | null;
  shChain: number | null;
  mhChain: number | null;
  /** The share of all questions that were answered, and wrongly. */
  misanswered: number | null;
}

const LIMIT = 15;
const READER_TIMEOUT_MS = 120_000;
const READER_INSTRUCTIONS =
  "Answer the question from the numbered facts alone, even where they differ from the real world. " +
  "A fact with a higher number is newer and overrides an older one. Reply with the answer and nothing else.";

function percent(part: number, whole: number): number | null {
  return whole === 0 ? null : Math.round((1000 * part) / whole) / 10;
}

function normalize(text: string): string {
  return text
    .toLowerCase()
    .replace(/[!-/:-@[-`{-~]/g, "")
    .replace(/\b(?:a|an|the)\b/g, " ")
    .replace(/\s+/g, " ")
    .trim();
}

function read(reader: ChatModel, facts: string[], places: number[], question: string): Promise<string> {
  const listed = places.toSorted((a, b) => a - b).map((place) => `${place}. ${facts[place]}`);
  const user = `Facts:\n${listed.join("\n")}\n\nQuestion: ${question}`;
  return reader.complete({ system: READER_INSTRUCTIONS, user, signal: AbortSignal.timeout(READER_TIMEOUT_MS) });
}

async function scoreQuestions(memory: Filled, facts: string[], questions: Question[], reader?: ChatModel) {
  const counts = { right: 0, wrong: 0, chained: 0 };
  for (const { question, answers, chains } of questions) {
    const places = await memory.retrieve(question, LIMIT);
    const answer = reader ? await read(reader, facts, places, question) : await memory.answer(question);
    if (answer !== null)
      counts[answers.some((gold) => normalize(answer).includes(normalize(gold))) ? "right" : "wrong"]++;
    if (chains.some((chain) => chain.every((place) => places.includes(place)))) counts.chained++;
  }
  const withChain = questions.filter(({ chains }) => chains.length > 0).length;
  return {
    right: percent(counts.right, questions.length),
    chain: percent(counts.chained, withChain),
    wrong: counts.wrong,
  };
}

/** With a `reader`, that model answers from the facts retrieved, as in the benchmark's protocol. */
export async function score(memory: Filled, { facts, stale, questions }: Dataset, reader?: ChatModel): Promise<Scores> {
  const caught = [...memory.retired].filter((place) => stale.has(place)).length;
  const single = await scoreQuestions(memory, facts, questions.sh, reader);
  const multiple = await scoreQuestions(memory, facts, questions.mh, reader);
  return {
    caught: percent(caught, stale.size),
    wrong: percent(memory.retired.size - caught, facts.length - stale.size),
    sh: single.right,
    mh: multiple.right,
    shChain: single.chain,
    mhChain: multiple.chain,
    misanswered: percent(single.wrong + multiple.wrong, questions.sh.length + questions.mh.length),
  };
}
