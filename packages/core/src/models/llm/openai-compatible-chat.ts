import { z } from "zod";
import { MnemosError } from "../../memory/errors.js";
import { optionsObject, parse } from "../../memory/fields.js";
import { reasonOf, retryAfterMs } from "../fetch-failure.js";
import type { ChatModel } from "../ports.js";
import { parseJson } from "./ask.js";

/** @experimental */
export interface OpenAiCompatibleChatOptions {
  /** The address before `/chat/completions`, such as `http://localhost:11434/v1`. */
  baseUrl: string;
  model: string;
  /** Sent as a bearer token. */
  apiKey?: string;
  headers?: Record<string, string>;
  /** More fields for the request's body, such as `temperature`. */
  parameters?: Record<string, unknown>;
}

const MAX_REPLY_BYTES = 1 << 20;
const MAX_QUOTED_CHARACTERS = 300;

// Checked here because fetch would quote a malformed header in its error.
const headerValue = z
  .string()
  .trim()
  .regex(/^[ -~]*$/, "must be printable ASCII");

const chatOptions = optionsObject({
  baseUrl: z.string().refine((value) => {
    const url = URL.parse(value);
    return url !== null && /^https?:$/.test(url.protocol) && !url.username && !url.password;
  }, "must be an http or https URL with no user name or password"),
  model: z.string().min(1),
  apiKey: headerValue.optional(),
  headers: z.record(z.string().regex(/^[\w-]+$/), headerValue).default({}),
  parameters: z.record(z.string(), z.json()).default({}),
});

const textParts = z
  .array(z.object({ type: z.string(), text: z.string().default("") }))
  .transform((parts) => parts.map((part) => (part.type === "text" ? part.text : "")).join(""));
const choice = z.object({
  message: z.object({ content: z.union([z.string(), textParts]).nullish(), refusal: z.string().nullish() }),
  finish_reason: z.string().nullish(),
});
const completion = z.object({ choices: z.tuple([choice], z.unknown()) });
const refusal = z.object({
  error: z.union([z.string(), z.object({ message: z.string() }).transform((e) => e.message)]),
});

/**
 * A chat model behind any server that speaks OpenAI's chat-completions protocol.
 * @experimental
 */
export function openAiCompatibleChat(options: OpenAiCompatibleChatOptions): ChatModel {
  const { baseUrl, model, apiKey, headers, parameters } = parse(
    chatOptions,
    options,
    "openAiCompatibleChat options",
    "INVALID_CONFIG",
  );
  const url = new URL(baseUrl);
  url.pathname = `${url.pathname.replace(/(?<!\/)\/+$/, "")}/chat/completions`;
  const sent = new Headers({
    "content-type": "application/json",
    ...(apiKey && { authorization: `Bearer ${apiKey}` }),
  });
  for (const [name, value] of Object.entries(headers)) sent.set(name, value);
  const secrets = [apiKey ?? "", ...Object.values(headers), ...url.searchParams.values()];
  const quote = (words: string) => redact(words, secrets).slice(0, MAX_QUOTED_CHARACTERS);
  // No `cause`, which could carry the request.
  const failure = (what: string, status?: number) => {
    const message = `The chat model ${model} at ${url.origin} ${what}.`;
    return new MnemosError({ code: "MODEL_FAILED", message, details: { model, status } });
  };

  return {
    async complete({ system, user, signal }) {
      const messages = [
        { role: "system", content: system },
        { role: "user", content: user },
      ];
      const body = JSON.stringify({ ...parameters, model, messages, stream: false });
      // A redirect would send memories to a host that the user did not name.
      const request = { headers: sent, body, signal, redirect: "error" } as const;
      const { status, reply, waitMs } = await post(url, request).catch((error) => {
        if (error instanceof TooLong)
          throw failure(`sent more than ${MAX_REPLY_BYTES} bytes. Set max_tokens in parameters`);
        if (error instanceof BrokenOff)
          throw failure(`broke off its reply: ${quote(reasonOf(error.cause))}. Try again`);
        throw failure(`gave no reply: ${quote(reasonOf(error))}. Check baseUrl, and that the server is running`);
      });
      // These replies often quote part of the key.
      if (status === 401 || status === 403) throw failure(`answered ${status}. Check apiKey`, status);
      const chosen = status < 300 ? completion.safeParse(reply).data?.choices[0] : undefined;
      if (!chosen) {
        const said = refusal.safeParse(reply).data?.error;
        const reason = said === undefined ? (status < 300 ? ": not a chat completion" : "") : `: ${quote(said)}`;
        throw failure(`answered ${status}${reason}. ${remedyFor(status, said !== undefined, waitMs)}`, status);
      }
      const fault = faultOf(chosen);
      if (fault) throw failure(fault, status);
      return chosen.message.content ?? "";
    },
  };
}

/** Why a completion holds no whole answer. A refusal is not quoted, since it may repeat a memory. */
function faultOf({ message, finish_reason: ending }: z.output<typeof choice>): string | undefined {
  if (message.refusal) return "refused to answer. Use a model that accepts this content";
  if (ending === "content_filter") return "was stopped by the provider's content filter";
  if (ending === "length") {
    return "was cut off at its token limit. Raise max_tokens or max_completion_tokens in parameters, or its context size";
  }
  return typeof message.content === "string" ? undefined : "answered with no text. Use a model that replies in text";
}

function remedyFor(status: number, hasReason: boolean, waitMs: number | undefined): string {
  const later = waitMs === undefined ? "later" : `in ${Math.ceil(waitMs / 1000)} s`;
  if (status === 429) return `That is its rate limit or quota. Try again ${later}, or raise the limit`;
  if (status === 402) return "Check the account's credit";
  if (status >= 500 || status === 408) return `The server is failing or overloaded. Try again ${later}`;
  if (status === 404 || status === 405 || (status < 300 && !hasReason)) return "Check baseUrl and model";
  return "It would not take the request. Check model and parameters";
}

class TooLong extends Error {}
class BrokenOff extends Error {}

async function post(url: URL, request: RequestInit): Promise<{ status: number; reply: unknown; waitMs?: number }> {
  const response = await fetch(url, { ...request, method: "POST" });
  const chunks: Uint8Array[] = [];
  let size = 0;
  try {
    for await (const chunk of response.body ?? []) {
      size += chunk.length;
      if (size > MAX_REPLY_BYTES) break;
      chunks.push(chunk);
    }
  } catch (cause) {
    throw new BrokenOff(undefined, { cause });
  }
  if (size > MAX_REPLY_BYTES) throw new TooLong();
  return {
    status: response.status,
    reply: parseJson(Buffer.concat(chunks).toString()),
    waitMs: retryAfterMs(response.headers),
  };
}

/** Word by word, so that the token of a header such as "Bearer abc" is found alone too. */
function redact(text: string, secrets: string[]): string {
  const words = secrets.flatMap((secret) => secret.split(" ")).filter(Boolean);
  const longestFirst = words.sort((a, b) => b.length - a.length);
  return longestFirst.reduce((result, word) => result.replaceAll(word, "***"), text);
}
