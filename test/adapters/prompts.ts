// A recorded prompt is a list of { role, text }, whichever framework sent it.

export function blocksIn(prompt) {
  return prompt.flatMap(({ text }) => text.match(/<memory>[\s\S]*?<\/memory>/g) ?? []);
}

/** The memory block, less the earlier preferences that it names as no longer current. */
export function toldAsCurrent(prompt) {
  return blocksIn(prompt)
    .join("\n")
    .replace(/\(earlier, no longer current: .*\)$/gm, "");
}
