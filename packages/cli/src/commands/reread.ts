import type { Command } from "commander";
import { interruption, withSession } from "../session.js";
import { counted } from "../terminal/text.js";

export function addRereadCommand(program: Command): void {
  program
    .command("reread")
    .description("read the chat turns that no trained reader has read; if interrupted, run it again")
    .action(reread);
}

function reread(_flags: object, command: Command): Promise<void> {
  return withSession(command, async ({ hub, userId, print, progress }) => {
    const result = await hub.reread({
      userId,
      signal: interruption(),
      onProgress: (step) => progress.show("Reading", step),
    });
    const found = `${counted(result.facts, "fact")} and ${counted(result.conflicts, "conflict")}`;
    print(result, () => `Read ${counted(result.turns, "turn")}, with ${found}.`);
  });
}
