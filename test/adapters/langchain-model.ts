import { randomUUID } from "node:crypto";
import { BaseChatModel } from "@langchain/core/language_models/chat_models";
import { AIMessage } from "@langchain/core/messages";

/** Records its prompts and plays a script, of which each step is a text, an Error, `{ tool, args }` or a function. */
export class RecordingModel extends BaseChatModel {
  prompts = [];
  offered = [];

  constructor(...script) {
    super({});
    this.script = script;
  }

  _llmType() {
    return "recording";
  }

  bindTools(tools) {
    this.offered = tools;
    return this;
  }

  async _generate(messages, _options, run) {
    const prompt = messages.map((message) => ({ role: message.type, text: message.text }));
    this.prompts.push(prompt);
    const next = this.script.shift() ?? "ok";
    const step = typeof next === "function" ? await next(prompt) : next;
    if (step instanceof Error) throw step;
    const text = typeof step === "string" ? step : "";
    if (text) await run?.handleLLMNewToken(text);
    const tool_calls = step.tool ? [{ id: randomUUID(), name: step.tool, args: step.args ?? {} }] : [];
    return { generations: [{ text, message: new AIMessage({ content: text, tool_calls }) }] };
  }
}
