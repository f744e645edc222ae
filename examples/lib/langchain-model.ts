import type { BaseChatModel } from "@langchain/core/language_models/chat_models";
import type { BaseMessage } from "@langchain/core/messages";
import { FakeListChatModel } from "@langchain/core/utils/testing";
import { provider, SCRIPTED_REPLY, showMemory } from "./setup.ts";

/** The configured chat model or a scripted one. Either prints what it is told from memory. */
export async function langchainModel(): Promise<BaseChatModel> {
  const callbacks = [
    {
      awaitHandlers: true,
      handleChatModelStart: (_model: unknown, prompts: BaseMessage[][]) =>
        showMemory(prompts.flatMap((prompt) => prompt.map((message) => message.text)).join("\n")),
    },
  ];
  if (!provider) return new ScriptedModel({ responses: [SCRIPTED_REPLY], callbacks });
  const { ChatOpenAI } = await import("@langchain/openai");
  const { model, apiKey, url } = provider;
  return new ChatOpenAI({ model, apiKey, configuration: { baseURL: url }, callbacks });
}

class ScriptedModel extends FakeListChatModel {
  // The inherited method makes a copy without the callbacks.
  override bindTools() {
    return this.withConfig({});
  }
}
