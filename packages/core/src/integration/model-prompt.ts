// The prompt of the AI SDK's language models, which Mastra sends too. Its versions agree on all that is read here.
import type { PromptParts } from "../memory/api.js";
import { textOf } from "./content.js";
import type { FinishedCall } from "./exchange.js";

interface Part {
  type: string;
  toolCallId?: string;
  toolName?: string;
  input?: unknown;
  output?: { type: string; value?: unknown };
  providerOptions?: ProviderOptions;
}

type ProviderOptions = Record<string, Record<string, unknown>>;

interface Message {
  role: string;
  content: string | readonly Part[];
  providerOptions?: ProviderOptions;
}

const FAILED_OUTPUTS = new Set(["error-text", "error-json", "execution-denied"]);

const partsOf = ({ content }: Message): readonly Part[] => (typeof content === "string" ? [] : content);

/**
 * The tool calls in these messages that have a result.
 * @experimental
 */
export function finishedCalls(messages: readonly Message[]): FinishedCall[] {
  const inputs = new Map<string | undefined, unknown>();
  return messages.flatMap(partsOf).flatMap(({ type, toolCallId, toolName = "", input, output }) => {
    if (type === "tool-call") inputs.set(toolCallId, input);
    if (type !== "tool-result" || !output) return [];
    const { value = "" } = output;
    const result = typeof value === "string" || output.type === "content" ? textOf(value) : JSON.stringify(value);
    return { name: toolName, arguments: inputs.get(toolCallId), result, failed: FAILED_OUTPUTS.has(output.type) };
  });
}

/**
 * The prompt with the pinned block at the end of its instructions, and the relevant one at the end of the message at
 * `turnAt`. It gains no second system message and no second user message in a row, which some models refuse.
 * @experimental
 */
export function withMemory<Given extends Message>(
  prompt: readonly Given[],
  { pinned, relevant }: PromptParts,
  turnAt = prompt.findLastIndex(({ role }) => role === "user"),
): Given[] {
  const told = [...prompt];
  const turn = told[turnAt];
  if (turn && relevant) told[turnAt] = withTrailingText(turn, `\n\n${relevant}`);
  const block = [pinned, turn ? "" : relevant].filter(Boolean).join("\n\n");
  if (!block) return told;
  const firstTurn = told.findIndex(({ role }) => role !== "system");
  const last = (firstTurn < 0 ? told.length : firstTurn) - 1;
  const system = told[last];
  if (system) return told.with(last, { ...system, content: `${system.content}\n\n${block}` });
  return [{ role: "system", content: block } as Given, ...told];
}

/** Anthropic caches up to a mark. One on the message would fall after the block, which the next prompt lacks. */
function withTrailingText<Given extends Message>(message: Given, text: string): Given {
  const parts = [...partsOf(message), { type: "text", text }];
  const { cacheControl, ...anthropic } = message.providerOptions?.anthropic ?? {};
  const last = parts.at(-2) as Part | undefined;
  if (!cacheControl || !last) return { ...message, content: parts };
  const marked = { ...last.providerOptions, anthropic: { cacheControl, ...last.providerOptions?.anthropic } };
  const content = [...parts.slice(0, -2), { ...last, providerOptions: marked }, ...parts.slice(-1)];
  return { ...message, content, providerOptions: { ...message.providerOptions, anthropic } };
}
