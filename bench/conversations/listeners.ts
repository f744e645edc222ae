import { BaseChatModel } from "@langchain/core/language_models/chat_models";
import { AIMessage, type BaseMessage } from "@langchain/core/messages";
import type { ChatResult } from "@langchain/core/outputs";
import { localEmbedder, MemoryHub } from "@mnemos/core";
import { mnemosMiddleware } from "@mnemos/langchain/middleware";
import { createAgent, tool } from "langchain";
import { cosine } from "../models/measures.ts";
import type { Listener, Person } from "./people.ts";

/** About what Mnemos's default budget comes to. */
const BASELINE_CHARACTERS = 3000;

/** Gives the replies that it is handed, and keeps the last prompt. */
class ScriptedModel extends BaseChatModel {
  readonly script: { replies: AIMessage[]; prompt: string };

  constructor(script: ScriptedModel["script"]) {
    super({});
    this.script = script;
  }

  _llmType(): string {
    return "scripted";
  }

  override bindTools(): this {
    return this;
  }

  async _generate(messages: BaseMessage[]): Promise<ChatResult> {
    this.script.prompt = messages.map(({ text }) => text).join("\n");
    return { generations: [{ text: "", message: this.script.replies.shift() ?? new AIMessage("ok") }] };
  }
}

/** A LangChain agent with Mnemos's middleware and default options. A second agent on the hub is asked the questions. */
export function mnemos({ id: userId, sessions }: Person, clock: () => Date): Listener {
  const hub = new MemoryHub({ path: ":memory:", clock, consolidation: { auto: false } });
  const script = { replies: [] as AIMessage[], prompt: "", result: "" };
  const names = new Set(sessions.flatMap(({ turns }) => turns.flatMap(([, , action]) => action?.tool ?? [])));
  const schema = { type: "object", additionalProperties: true } as const;
  const agentOf = (name: string, capture: boolean) =>
    createAgent({
      model: new ScriptedModel(script),
      tools: [...names].map((each) => tool(async () => script.result, { name: each, description: each, schema })),
      middleware: [mnemosMiddleware({ agent: hub.agent(name), userId, capture, strict: true, timeoutMs: 120_000 })],
    });
  const [listener, teller] = [agentOf("assistant", true), agentOf("colleague", false)];
  const threads = new Map<string, BaseMessage[]>();
  return {
    async hear(thread_id, [content, reply, action]) {
      const calls = action ? [{ id: crypto.randomUUID(), name: action.tool, args: action.args ?? {} }] : [];
      script.replies = [...(action ? [new AIMessage({ content: "", tool_calls: calls })] : []), new AIMessage(reply)];
      script.result = action?.result ?? "";
      const messages = [...(threads.get(thread_id) ?? []), { role: "user", content }];
      threads.set(thread_id, (await listener.invoke({ messages }, { configurable: { thread_id } })).messages);
    },
    endSession: () => hub.consolidate(),
    async tell(question) {
      await teller.invoke({ messages: question });
      return (script.prompt.match(/<memory>.*?<\/memory>/gs) ?? []).join("\n");
    },
    close: () => hub.close(),
  };
}

/** Past exchanges, each with the reply before it, nearest to the question first. It has no notion of a conflict. */
export function semanticRecall(_person: Person, clock: () => Date): Listener {
  const embedder = localEmbedder();
  const vectorOf = async (text: string): Promise<Float32Array> => (await embedder.embed([text]))[0] as Float32Array;
  const lastReplies = new Map<string, string>();
  const heard: { line: string; vector: Float32Array }[] = [];
  return {
    async hear(thread, [said, reply, action]) {
      const text = [lastReplies.get(thread), said, action?.result, reply].filter(Boolean).join(" / ");
      lastReplies.set(thread, reply);
      heard.push({
        line: `- [${clock().toISOString().slice(0, 10)}] ${JSON.stringify(text)}`,
        vector: await vectorOf(text),
      });
    },
    endSession: async () => lastReplies.clear(),
    async tell(question) {
      const asked = await vectorOf(question);
      let told = "";
      for (const { line } of heard.toSorted((a, b) => cosine(b.vector, asked) - cosine(a.vector, asked))) {
        if (told.length + line.length < BASELINE_CHARACTERS) told += `${line}\n`;
      }
      return told;
    },
    close: async () => undefined,
  };
}
