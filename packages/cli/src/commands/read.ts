import { type ListOptions, type RecallOptions, STATUSES, type Tier } from "@mnemos/core";
import { type Command, Option } from "commander";
import { limitOption, repeatable, requireUser, tierOption } from "../arguments.js";
import { withSession } from "../session.js";
import { plain, styled } from "../terminal/text.js";
import { listView, memoryView } from "../terminal/views.js";

interface FilterFlags {
  tier?: Tier;
  tag?: string[];
}
type RecallFlags = RecallOptions & FilterFlags;

const NOTHING = "Nothing in memory bears on that.";

function withFilters(command: Command): Command {
  return command
    .addOption(limitOption())
    .addOption(tierOption("only this tier"))
    .option("--category <name>", "only this category")
    .option("--tag <tag>", "only with this tag; repeat for several", repeatable);
}

function withRecallOptions(command: Command): Command {
  return withFilters(command)
    .option("--as-of <time>", "what held at this time, in ISO 8601")
    .option("--include-history", "also what once held and no longer does")
    .option("--context <name>", "put memories of this context first");
}

function toOptions<Flags extends FilterFlags>({ tier, tag, ...rest }: Flags): Omit<Flags, keyof FilterFlags> {
  return { ...rest, tiers: tier && [tier], tags: tag };
}

export function addReadCommands(program: Command): void {
  withRecallOptions(program.command("recall"))
    .description("find what bears on a query, best first")
    .argument("<query...>")
    .option("--prompt", "print the result as a block for a prompt")
    .action(recall);
  withRecallOptions(program.command("ask"))
    .description("answer a question, and show the facts behind the answer")
    .argument("<question...>")
    .action(ask);
  program
    .command("history")
    .description("show how something changed, oldest first")
    .argument("<query...>")
    .addOption(limitOption())
    .action(history);
  withFilters(program.command("list"))
    .description("list a user's memories")
    .addOption(new Option("--status <status>", "only this status (default: active)").choices([...STATUSES, "all"]))
    .option("--pinned", "only what is told on every turn")
    .option("--cursor <cursor>", "go on where the previous page ended")
    .action(list);
}

async function recall(
  words: string[],
  { prompt, ...flags }: RecallFlags & { prompt?: boolean },
  command: Command,
): Promise<void> {
  const search = [requireUser(command), words.join(" "), toOptions(flags)] as const;
  await withSession(command, async ({ hub, print }) => {
    const agent = hub.agent("cli");
    if (prompt) {
      const block = await agent.recallForPrompt(...search);
      return print({ prompt: block }, () => block.split("\n").map(plain).join("\n"));
    }
    const hits = await agent.recall(...search);
    print({ hits }, () => listView(hits, ({ memory, disputed }) => memoryView(memory, disputed), NOTHING));
  });
}

async function ask(words: string[], flags: RecallFlags, command: Command): Promise<void> {
  const userId = requireUser(command);
  await withSession(command, async ({ hub, print }) => {
    const { answer, evidence } = await hub.agent("cli").ask(userId, words.join(" "), toOptions(flags));
    print({ answer, evidence }, () =>
      answer === null
        ? "Memory does not hold the answer."
        : `${styled("bold", plain(answer))}\n\n${listView(evidence, memoryView, "")}`,
    );
  });
}

async function history(words: string[], flags: { limit?: number }, command: Command): Promise<void> {
  const userId = requireUser(command);
  await withSession(command, async ({ hub, print }) => {
    const memories = await hub.agent("cli").history(userId, words.join(" "), flags);
    print({ memories }, () => listView(memories, memoryView, NOTHING));
  });
}

async function list(flags: ListOptions & FilterFlags, command: Command): Promise<void> {
  const userId = requireUser(command);
  await withSession(command, async ({ hub, print }) => {
    const { memories, nextCursor = null } = await hub.agent("cli").list(userId, toOptions(flags));
    const more = nextCursor ? `\n\nFor more, add --cursor ${nextCursor}` : "";
    print({ memories, nextCursor }, () => listView(memories, memoryView, "No memories.") + more);
  });
}
