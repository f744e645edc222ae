import type { HubContext } from "../context.js";
import type { ImportOptions, ImportResult, ImportSource } from "../memory/api.js";
import { digest } from "../memory/ids.js";
import type { MemoryStore } from "../store/port.js";
import { decodeLines, detectEncoding } from "./decoding.js";
import { refuseBinary } from "./file-kinds.js";
import { Findings } from "./findings.js";
import { invalidImport } from "./import-error.js";
import { importList } from "./import-list.js";
import { Rehearsal } from "./rehearsal.js";
import { isExportHeader, restore } from "./restore.js";
import type { ImportCounts, ImportRun } from "./run.js";
import { fill, headOf } from "./source.js";
import { Spool } from "./spool.js";

const MOST_BYTES_IN_MEMORY = 32 * 2 ** 20;
const FILE_NAME = /^(?:\S*|(?:[.~]*\/|[a-z]:\\).*)\.(?:csv|tsv|txt|md|json|jsonl|ndjson)$/i;

export async function importFrom(
  context: HubContext,
  source: ImportSource,
  options: ImportOptions,
  scratchStore: () => MemoryStore,
): Promise<ImportResult> {
  if (typeof source === "string" && options.format === undefined && FILE_NAME.test(source)) {
    throw invalidImport("The source looks like a file's name. Pass the content, such as createReadStream(path)");
  }
  const spool = new Spool("import", MOST_BYTES_IN_MEMORY);
  const rehearsal = options.dryRun ? new Rehearsal(context, scratchStore()) : undefined;
  try {
    const progressKey = `import:${digest(await fill(spool, source, options.signal))}`;
    refuseBinary(headOf(spool));
    const encoding = options.encoding ?? (await detectEncoding(spool));
    const findings = new Findings();
    const run = { context: rehearsal?.context ?? context, options, findings, progressKey, rehearsal };
    const { format, ...counts } = await importLines(run, () => decodeLines(spool, encoding));
    const skipped = findings.skipped.sort((a, b) => a.line - b.line);
    const result = { format, encoding, ...counts, skipped, warnings: findings.warnings };
    return rehearsal ? { ...result, report: await rehearsal.report() } : result;
  } finally {
    spool.dispose();
    await rehearsal?.context.store.close();
  }
}

/** Works out what the text is, and hands it to the importer for that. */
async function importLines(
  run: ImportRun,
  lines: () => AsyncIterable<string>,
): Promise<ImportCounts & Pick<ImportResult, "format">> {
  const { format: given, allowPartial, dateOrder } = run.options;
  const first = await firstFilled(lines());
  if (first === undefined) throw invalidImport("The source is empty");
  if (given === "mnemos" || isExportHeader(first)) return { format: "mnemos", ...(await restore(run, lines)) };

  const file = { text: await wholeText(lines()), format: given, allowPartial, dateOrder, now: run.context.now() };
  return importList(run, file);
}

async function wholeText(lines: AsyncIterable<string>): Promise<string> {
  const all: string[] = [];
  for await (const line of lines) {
    all.push(line);
    if (line.includes("\0")) {
      throw invalidImport("it holds a NUL character, so this is not text, or not in that encoding", all.length);
    }
  }
  return all.join("\n");
}

async function firstFilled(lines: AsyncIterable<string>): Promise<string | undefined> {
  for await (const line of lines) if (line.trim() !== "") return line;
  return undefined;
}
