import { type Agent, MemoryHub } from "@mnemos/core";
import { readRecords, share } from "./data.ts";

interface Session {
  at: string;
  turns: { role: "user" | "assistant"; content: string }[];
}

interface Question {
  id: string;
  question: string;
  askedAt: string;
  /** Whether it asks for the value that holds now or for the one before. */
  asks: "current" | "past";
  sessions: [older: Session, newer: Session];
}

const UNRELATED_TURNS = 15;
const HOUR = 3_600_000;

export async function scoreLongMemEval(folder: string) {
  const questions = readRecords<Question>(folder, "longmemeval/knowledge_update.jsonl");
  const unrelated = readRecords<{ content: string }>(folder, "longmemeval/other_turns.jsonl");
  let time = 0;
  let drawn = 0;
  const hub = new MemoryHub({ path: ":memory:", clock: () => new Date(time) });
  const agent = hub.agent("bench");
  const chatter = async (userId: string) => {
    for (let turn = 0; turn < UNRELATED_TURNS; turn += 1, drawn += 1) {
      time += 1000;
      const content = unrelated[drawn % unrelated.length]?.content ?? "";
      await agent.observe(userId, [{ role: "user", content }], { sessionId: `unrelated-${drawn}` });
    }
  };

  const passed = new Set<Question>();
  for (const question of questions) {
    const [older, newer] = question.sessions;
    time = Date.parse(older.at) - HOUR;
    await chatter(question.id);
    for (const [sessionId, { at, turns }] of Object.entries({ older, newer })) {
      time = Date.parse(at);
      await agent.observe(question.id, turns, { sessionId });
      await chatter(question.id);
    }
    time = Math.max(time, Date.parse(question.askedAt));
    if (await findsEvidence(agent, question)) passed.add(question);
  }
  await hub.close();
  const passedAmong = (kind: Question["asks"]) =>
    share(
      questions.filter(({ asks }) => asks === kind),
      (question) => passed.has(question),
    );
  return { fresh: passedAmong("current"), past: passedAmong("past") };
}

async function findsEvidence(agent: Agent, { id, question, asks }: Question): Promise<boolean> {
  if (asks === "past") {
    const trail = await agent.history(id, question, { limit: 10 });
    return trail.some(({ sessionId }) => sessionId === "older");
  }
  const hits = await agent.recall(id, question, { limit: 5 });
  return hits.find(({ memory }) => /^(?:older|newer)$/.test(memory.sessionId ?? ""))?.memory.sessionId === "newer";
}
