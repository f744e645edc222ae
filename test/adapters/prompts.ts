// A recorded prompt is a list of { role, text }, whichever framework sent it.

export function blocksIn(prompt) {
  return prompt.flatMap(({ text }) => text.match(/<memory>[\s\S]*?<\/memory>/g) ?? []);
}

/** How often the blocks name something, whichever of them it is in. */
export const timesTold = (word) => (prompt) => toldAsCurrent(prompt).split(word).length - 1;

export const withoutBlocks = (text) => text.replace(/\s*<memory>[\s\S]*?<\/memory>/g, "");

/** The memory blocks, less the earlier preferences that they name as no longer current. */
export function toldAsCurrent(prompt) {
  return blocksIn(prompt)
    .join("\n")
    .replace(/\(earlier, no longer current: .*\)$/gm, "");
}
