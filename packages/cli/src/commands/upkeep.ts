import { createReadStream, createWriteStream, statSync } from "node:fs";
import { realpath, rename, rm, stat } from "node:fs/promises";
import { addAbortSignal } from "node:stream";
import { pipeline } from "node:stream/promises";
import { type ImportOptions, MnemosError } from "@mnemos/core";
import { type Command, Option } from "commander";
import { agentOption, cardinalityOption, mistake, refuseUser, tierOption } from "../arguments.js";
import { interruption, type Session, withSession } from "../session.js";
import { isPartOfStore } from "../store.js";
import { importView } from "../terminal/import-view.js";
import { counted, inertJson, plain } from "../terminal/text.js";
import { memoryView } from "../terminal/views.js";

export function addUpkeepCommands(program: Command): void {
  program
    .command("consolidate")
    .description("promote what recurs, archive what has decayed or expired, and erase what users asked to forget")
    .action(consolidate);
  program
    .command("import")
    .description("import an export, a memory file, or a list of facts or messages")
    .argument("<file>", "a file, or - for stdin")
    .addOption(
      new Option("--format <format>", "default: detected from the content").choices([
        "mnemos",
        "text",
        "csv",
        "json",
        "jsonl",
        "mem0",
        "markdown",
        "mcp",
      ]),
    )
    .option("--shared", "store rows that name no user for the whole workspace")
    .addOption(tierOption("the tier of rows that name none"))
    .addOption(cardinalityOption())
    .addOption(new Option("--date-order <order>", "how to read a date such as 01/02/2024").choices(["dmy", "mdy"]))
    .option("--encoding <name>", "such as windows-1251 (default: detected)")
    .option("--allow-credentials", "store rows even if they look like passwords or keys")
    .option("--allow-partial", "take a file that says that there are more pages")
    .option("--dry-run", "change nothing; report what would be stored, merged, retired, flagged and skipped")
    .addOption(agentOption("import"))
    .action(importFile);
  program
    .command("export")
    .description("export as JSON Lines; without --user, the whole workspace")
    .option("-o, --output <file>", "write to this file instead of stdout")
    .action(exportFile);
  program.command("reembed").description("move the whole store to the configured embedder").action(reembed);
}

function consolidate(_flags: object, command: Command): Promise<void> {
  return withSession(command, async ({ hub, userId, print, progress }) => {
    const { promoted, archived } = await progress.during("Consolidating", hub.consolidate({ userId }));
    const totals = `Promoted ${counted(promoted.length, "fact")} and archived ${counted(archived.length, "memory", "memories")}.`;
    print({ archived, promoted }, () => [...promoted.map((fact) => memoryView(fact)), totals].join("\n"));
  });
}

async function importFile(
  file: string,
  { agent, ...flags }: ImportOptions & { agent: string },
  command: Command,
): Promise<void> {
  if (file !== "-" && (await stat(file).catch(cannot("read", file))).isDirectory()) {
    throw mistake(`${file} is a folder. Give a file.`);
  }
  const work = async ({ hub, userId, print, progress }: Session): Promise<void> => {
    const signal = interruption();
    const result = await hub.import(contentOf(file, signal), {
      format: /\.[ct]sv$/i.test(file) ? "csv" : undefined,
      ...flags,
      userId,
      agentId: agent,
      signal,
      onProgress: (step) => progress.show(flags.dryRun ? "Reading" : "Importing", step),
    });
    print(result, () => importView(result));
  };
  await withSession(command, work, { createsStore: true, isDryRun: flags.dryRun });
}

async function* contentOf(file: string, signal: AbortSignal): AsyncIterable<Uint8Array> {
  try {
    yield* addAbortSignal(signal, file === "-" ? process.stdin : createReadStream(file));
  } catch (error) {
    cannot("read", file)(error);
  }
}

function exportFile({ output }: { output?: string }, command: Command): Promise<void> {
  return withSession(command, async ({ hub, storePath, userId, print, progress }) => {
    if (output !== undefined && storePath !== undefined && isPartOfStore(output, storePath)) {
      throw mistake(`${output} is the store itself, which the export would destroy. Give --output another file.`);
    }
    let done = 0;
    async function* lines(): AsyncIterable<string> {
      for await (const line of hub.export({ userId })) {
        done += 1;
        const isShown = output === undefined && process.stdout.isTTY;
        if (!isShown) progress.show("Exporting", { done, total: null }, " records");
        yield isShown ? inertJson(line) : line;
      }
    }
    if (output === undefined) return pipeline(lines, process.stdout, { end: false });
    await writeWhole(output, lines()).catch(cannot("write", output));
    print({ file: output, records: done }, () => `Exported ${counted(done, "record")} to ${plain(output)}.`);
  });
}

/** A failed export must not replace a good backup with half of one. Only its owner may read the file. */
async function writeWhole(file: string, lines: AsyncIterable<string>): Promise<void> {
  const signal = interruption();
  // A device or a pipe is written in place, since renaming would replace it.
  const existing = statSync(file, { throwIfNoEntry: false });
  if (existing && !existing.isFile()) return pipeline(lines, createWriteStream(file), { signal });
  const target = existing ? await realpath(file) : file;
  const partial = `${target}.${process.pid}.partial`;
  try {
    await pipeline(lines, createWriteStream(partial, { flags: "wx", mode: 0o600, flush: true }), { signal });
    await rename(partial, target);
  } finally {
    await rm(partial, { force: true });
  }
}

const FILE_FAULTS: Record<string, string> = {
  ENOENT: "no such file or folder. Check the path",
  ENOTDIR: "a part of its path is not a folder. Check the path",
  EISDIR: "it is a folder. Give a file",
  EACCES: "this user is not allowed to. Check the permissions",
  ENOSPC: "the disk is full. Free some space",
};

function cannot(verb: string, file: string): (error: unknown) => never {
  return (error) => {
    if (error instanceof MnemosError) throw error;
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === "ABORT_ERR") throw new MnemosError({ code: "ABORTED", message: "Interrupted; nothing was changed." });
    const failure = `Cannot ${verb} ${file}: ${FILE_FAULTS[code ?? ""] ?? message}.`;
    throw code === "ENOSPC" ? new MnemosError({ code: "STORE_FULL", message: failure }) : mistake(failure);
  };
}

async function reembed(_flags: object, command: Command): Promise<void> {
  refuseUser(command, "reembed moves the whole store");
  await withSession(command, async ({ hub, print, progress }) => {
    const result = await hub.reembed({
      signal: interruption(),
      onProgress: (step) => progress.show("Embedding", step),
    });
    print(result, () => `Embedded ${counted(result.reembedded, "memory", "memories")} again.`);
  });
}
