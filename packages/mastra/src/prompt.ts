import type { ProcessLLMRequestArgs } from "@mastra/core/processors";
import { textOf } from "@mnemos/core/integration";

export type Prompt = ProcessLLMRequestArgs["prompt"];

const OPENING = "<memory>\n";
const BLOCK = /^<memory>\n[^<]*<\/memory>$/;

/** Where the user's turn stands. Mastra's signals and reminders have the user's role too, and may follow it. */
export function placeOfTurn(prompt: Prompt, words: string): number {
  const place = prompt.findLastIndex(({ role, content }) => role === "user" && textOf(content) === words);
  return place < 0 ? prompt.findLastIndex(({ role }) => role === "user") : place;
}

/** The prompt with `change` made to the text of its system and user messages. What is left empty goes. */
export function mapText(prompt: Prompt, change: (text: string, role: "system" | "user") => string): Prompt {
  return prompt.flatMap((message): Prompt => {
    if (message.role === "system") {
      const content = change(message.content, "system");
      return content === "" && message.content !== "" ? [] : [{ ...message, content }];
    }
    if (message.role !== "user") return [message];
    const content = message.content.flatMap((part): typeof message.content => {
      if (part.type !== "text" || part.text === "") return [part];
      const text = change(part.text, "user");
      return text === "" ? [] : [{ ...part, text }];
    });
    return [{ ...message, content }];
  });
}

/** A sub-agent is forwarded its supervisor's blocks, which would go stale beside its own. */
export function withoutBlocks(prompt: Prompt): Prompt {
  return mapText(prompt, withoutTrailingBlocks);
}

function withoutTrailingBlocks(text: string): string {
  let rest = text;
  for (;;) {
    const start = rest.lastIndexOf(OPENING);
    const opensParagraph = start === 0 || rest.endsWith("\n\n", start);
    if (!opensParagraph || !BLOCK.test(rest.slice(start))) return rest;
    rest = rest.slice(0, Math.max(0, start - 2));
  }
}
