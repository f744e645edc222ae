// Every example imports this first, since Mastra reads its telemetry switch as it loads.
import { localEmbedder, MemoryHub } from "@mnemos/core";

process.env.MASTRA_TELEMETRY_DISABLED = "1";

const { MNEMOS_CHAT_MODEL, OPENAI_BASE_URL, OPENAI_API_KEY } = process.env;

/** A real provider is used only when a model is named, so that a key left in the environment is never spent. */
export const provider = MNEMOS_CHAT_MODEL
  ? { model: MNEMOS_CHAT_MODEL, url: OPENAI_BASE_URL || "https://api.openai.com/v1", apiKey: OPENAI_API_KEY || "none" }
  : undefined;

export const SCRIPTED_REPLY = "(scripted reply)";

export function introduce(title: string): void {
  console.log(`${title}\n`);
  console.log(
    provider
      ? `Chat model: ${provider.model} at ${provider.url}`
      : "Chat model: scripted, so its replies mean nothing. The agents, the embedder and the memory are real.\n" +
          "For a real one, set MNEMOS_CHAT_MODEL and OPENAI_API_KEY (and OPENAI_BASE_URL for another provider).",
  );
}

/** A hub with its models loaded, which prints each conflict as it is resolved. */
export async function openHub(path = ":memory:"): Promise<MemoryHub> {
  const hub = new MemoryHub({ path, embedder: localEmbedder() });
  hub.on("conflict", (conflict) => show("conflict", conflict.summary()));
  await hub.ready();
  return hub;
}

/** The text of a prompt as the AI SDK and Mastra send it. */
export function promptText(prompt: { content: string | { type: string; text?: string }[] }[]): string {
  return prompt
    .flatMap(({ content }) => (typeof content === "string" ? content : content.map(({ text }) => text)))
    .join("\n");
}

/** Prints what a model is told from memory, as found in the prompt that it receives. */
export function showMemory(prompt: string): void {
  show("told", prompt.match(/<memory>[\s\S]*?<\/memory>/g)?.join("\n") ?? "(nothing from memory)");
}

/** Prints one exchange with an agent. */
export async function say(agent: string, text: string, send: (text: string) => Promise<string>): Promise<void> {
  console.log(`\nUser to ${agent}: ${text}`);
  show("reply", await send(text));
}

export function show(label: string, text: string): void {
  const margin = `  ${label}:`.padEnd(12);
  console.log(margin + text.replaceAll("\n", `\n${" ".repeat(margin.length)}`));
}
