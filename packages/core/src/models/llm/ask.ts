import { z } from "zod";
import { type Stop, within } from "../../memory/deadline.js";
import { asMnemosError, MnemosError } from "../../memory/errors.js";
import { functionField, optionsObject, parse } from "../../memory/fields.js";
import type { ChatModel } from "../ports.js";

/** @experimental */
export interface LlmOptions {
  /** How long to wait for each reply. Default 15,000. */
  timeoutMs?: number;
}

interface Task<Reply> {
  /** The factory's name, for errors. */
  name: string;
  instructions: string;
  reply: z.ZodType<Reply>;
}

const chatModel = z.object({ complete: functionField() }, "must be a chat model, such as openAiCompatibleChat() gives");
const llmOptions = optionsObject({ timeoutMs: z.int32().positive().default(15_000) });

/** Puts one kind of question to a chat model. Users' text travels only as JSON strings, apart from the instructions. */
export function asker<Reply>(
  task: Task<Reply>,
  chat: ChatModel,
  options: LlmOptions,
): { ask(data: object, signal?: AbortSignal): Promise<Reply>; timeoutMs: number } {
  parse(chatModel, chat, `${task.name} chat`, "INVALID_CONFIG");
  const { timeoutMs } = parse(llmOptions, options, `${task.name} options`, "INVALID_CONFIG");
  const onTimeout = (): never => {
    const message = `The chat model of ${task.name} did not reply within ${timeoutMs} ms. Raise timeoutMs, or use a faster model.`;
    throw new MnemosError({ code: "TIMEOUT", message, details: { timeoutMs } });
  };
  const ask = async (data: object, given?: AbortSignal): Promise<Reply> => {
    const complete = ({ signal }: Stop) =>
      chat.complete({ system: task.instructions, user: JSON.stringify(data), signal });
    const text = await within({ timeoutMs, signal: given }, complete, onTimeout).catch((error: unknown) => {
      throw asMnemosError(error, "MODEL_FAILED", `The chat model of ${task.name} failed`);
    });
    const json = typeof text === "string" ? parseJson(unwrap(text)) : undefined;
    const result = task.reply.safeParse(json);
    if (result.success) return result.data;
    // The reply is not quoted, since it may repeat a memory and errors end up in logs.
    const faulty = result.error.issues[0]?.path.join(".");
    const fault = faulty ? `its ${faulty} is missing or invalid` : "it is not a JSON object";
    const message = `${task.name} cannot use the chat model's reply: ${fault}. Use a model that follows instructions to answer in JSON.`;
    throw new MnemosError({ code: "MODEL_FAILED", message });
  };
  // A hub waits a little longer, so that the error is the one that names this limit.
  return { ask, timeoutMs: Math.min(timeoutMs + 1_000, 2 ** 31 - 1) };
}

/** Drops leading reasoning and a code fence. JSON is not searched for in prose, which may be quoting a memory. */
function unwrap(reply: string): string {
  const answer = reply.replace(/^\s*<think>.*?<\/think>/s, "").trim();
  if (answer.startsWith("{")) return answer;
  const blocks = answer.split(/^```(?:json)?|```$/im);
  return blocks.length === 3 ? (blocks[1] as string) : answer;
}

/** `undefined` for anything that is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
