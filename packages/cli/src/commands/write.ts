import { createInterface } from "node:readline/promises";
import { type ListOptions, type MemoryHub, MnemosError, type RememberOptions, type RememberResult } from "@mnemos/core";
import type { Command } from "commander";
import {
  agentOption,
  cardinalityOption,
  fraction,
  mistake,
  refuseUser,
  repeatable,
  requireUser,
  tierOption,
  trustOption,
} from "../arguments.js";
import { type Session, withSession } from "../session.js";
import { plain, styled } from "../terminal/text.js";
import { conflictData, conflictView, memoryView } from "../terminal/views.js";

interface RememberFlags extends Omit<RememberOptions, "tags" | "sessionId"> {
  agent: string;
  trust?: number;
  shared?: boolean;
  tag?: string[];
  session?: string;
}

const EXACT_IDS = "Ids match exactly, so check the spelling.";

export function addWriteCommands(program: Command): void {
  program
    .command("remember")
    .description("store a statement, and resolve what it contradicts")
    .argument("<text...>", "the statement")
    .option("--shared", "store it for every user of the workspace")
    .option("--at <time>", "when it was said, in ISO 8601 (default: now)")
    .addOption(tierOption("where to keep it"))
    .option("--context <name>", "where it holds, such as work")
    .option("--category <name>", "a category to file it under")
    .option("--tag <tag>", "a tag; repeat for several", repeatable)
    .option("--session <id>", "the conversation that it belongs to")
    .option("--confidence <0-1>", "how sure it is (default: 1)", fraction)
    .addOption(cardinalityOption())
    .option("--pinned", "tell it to agents on every turn")
    .option("--expires-at <time>", "when it stops holding")
    .option("--allow-credentials", "store it even if it looks like a password or key")
    .addOption(agentOption("cli"))
    .addOption(trustOption())
    .action(remember);
  program
    .command("update")
    .description("correct a memory")
    .argument("<memory-id>")
    .argument("<text...>", "what it should say")
    .addOption(agentOption("cli"))
    .addOption(trustOption())
    .action(update);
  program
    .command("pin")
    .description("have a memory told to agents on every turn")
    .argument("<memory-id>")
    .action(setPinned("pin", "Pinned"));
  program
    .command("unpin")
    .description("have a memory told only when it bears on the turn")
    .argument("<memory-id>")
    .action(setPinned("unpin", "Unpinned"));
  program
    .command("forget")
    .description("remove a memory's text, or a conversation's turns, for good")
    .argument("[memory-id]")
    .option("--session <id>", "remove this conversation's turns, and keep the facts drawn from them")
    .action(forget);
  program
    .command("erase")
    .description("remove everything about a user, for good")
    .option("-y, --yes", "do not ask first")
    .action(erase);
}

async function remember(words: string[], flags: RememberFlags, command: Command): Promise<void> {
  const { agent: agentId, trust, shared, tag, session: sessionId, ...rest } = flags;
  if (shared) refuseUser(command, "--shared writes for every user");
  const userId = shared ? undefined : requireUser(command);
  const [text, options] = [words.join(" "), { ...rest, tags: tag, sessionId }];
  const write = async (session: Session): Promise<void> => {
    const agent = session.hub.agent(agentId, { share: shared, trust });
    printResult(
      session,
      await (userId === undefined ? agent.share(text, options) : agent.remember(userId, text, options)),
    );
  };
  await withSession(command, write, { createsStore: true });
}

async function update(
  memoryId: string,
  words: string[],
  flags: { agent: string; trust?: number },
  command: Command,
): Promise<void> {
  const userId = requireUser(command);
  await withSession(command, async (session) => {
    const share = (await session.hub.agent(flags.agent).get(userId, memoryId))?.userId === null;
    const agent = session.hub.agent(flags.agent, { share, trust: flags.trust });
    printResult(session, await agent.update(userId, memoryId, words.join(" ")));
  });
}

function printResult({ print }: Session, result: RememberResult): void {
  print({ ...result, conflicts: result.conflicts.map(conflictData) }, () => {
    const stored = result.memories.map(
      (memory) =>
        `${styled("green", memory.assertions.length > 1 ? "Confirmed:" : "Remembered:")} ${memoryView(memory)}`,
    );
    return [stored.join("\n"), ...result.conflicts.map(conflictView)].join("\n\n");
  });
}

function setPinned(method: "pin" | "unpin", done: string) {
  return async (memoryId: string, _flags: object, command: Command): Promise<void> => {
    const userId = requireUser(command);
    await withSession(command, async ({ hub, print }) => {
      await hub.agent("cli", { share: true, trust: 1 })[method](userId, memoryId);
      print({}, () => `${done} ${plain(memoryId)}.`);
    });
  };
}

async function forget(
  memoryId: string | undefined,
  { session }: { session?: string },
  command: Command,
): Promise<void> {
  const userId = requireUser(command);
  const target = memoryId ?? session;
  if (target === undefined || (memoryId !== undefined && session !== undefined)) {
    throw mistake("forget needs either a memory's id, which recall and list show, or --session <id>.");
  }
  await withSession(command, async ({ hub, print }) => {
    // Whoever can open the store is its operator, and may remove what any agent wrote.
    const agent = hub.agent("cli", { share: true, trust: 1 });
    if (session === undefined) {
      await agent.forget(userId, target);
      return print({}, () => `Forgot ${plain(target)}.`);
    }
    const wasKnown = await holdsAny(hub, userId, { sessionId: session, tiers: ["session", "daily-notes"] });
    await agent.forgetSession(userId, session);
    const turns = `turns of session ${plain(session)}`;
    print({}, () => (wasKnown ? `Forgot the ${turns}.` : `There were no ${turns}. ${EXACT_IDS}`));
  });
}

async function erase({ yes }: { yes?: boolean }, command: Command): Promise<void> {
  const userId = requireUser(command);
  await withSession(command, async ({ hub, print }) => {
    const whom = `user "${plain(userId)}" in workspace "${plain(hub.workspaceId)}"`;
    if (!yes) await confirm(`Erase everything about ${whom}? This cannot be undone.`);
    const wasKnown = await holdsAny(hub, userId);
    await hub.eraseUser(userId);
    print({}, () => (wasKnown ? `Erased everything about ${whom}.` : `There was no memory of ${whom}. ${EXACT_IDS}`));
  });
}

/** Removing nothing is no failure, but a mistyped id must not read as a removal. */
async function holdsAny(hub: MemoryHub, userId: string, filter: ListOptions = {}): Promise<boolean> {
  const { memories } = await hub.agent("cli").list(userId, { ...filter, scope: "user", status: "all", limit: 1 });
  return memories.length > 0;
}

async function confirm(question: string): Promise<void> {
  if (!process.stdin.isTTY) throw mistake("This cannot be undone, and there is no terminal to ask on. Add --yes.");
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  // Ctrl+C and Ctrl+D reject the question, and both mean no.
  const answer = await terminal.question(`${question} [y/N] `).catch(() => {
    process.stderr.write("\n");
    return "no";
  });
  terminal.close();
  if (!/^y(es)?$/i.test(answer.trim())) throw new MnemosError({ code: "ABORTED", message: "Nothing was erased." });
}
