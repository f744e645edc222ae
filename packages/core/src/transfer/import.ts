import type { HubContext } from "../context.js";
import type { ImportOptions, ImportResult, ImportSource } from "../memory/api.js";
import { digest } from "../memory/ids.js";
import { decodeLines, detectEncoding } from "./decoding.js";
import { invalidImport } from "./import-error.js";
import { importList } from "./import-list.js";
import { readList } from "./lists.js";
import { isExportHeader, restore } from "./restore.js";
import { Spool } from "./source.js";

const FILE_NAME = /^(?:\S*|(?:[.~]*\/|[a-z]:\\).*)\.(?:csv|tsv|txt|md|json|jsonl|ndjson)$/i;

/** Works out what the source is, and hands it to the importer for that. */
export async function importFrom(
  context: HubContext,
  source: ImportSource,
  options: ImportOptions,
): Promise<ImportResult> {
  if (typeof source === "string" && options.format === undefined && FILE_NAME.test(source)) {
    throw invalidImport("The source looks like a file's name. Pass the content, such as createReadStream(path)");
  }
  const spool = new Spool();
  try {
    await spool.fill(source, options.signal);
    const encoding = options.encoding ?? (await detectEncoding(spool));
    const lines = (): AsyncIterable<string> => decodeLines(spool, encoding);
    const progressKey = `import:${digest(spool.digest)}`;

    const first = await firstFilled(lines());
    if (first === undefined) throw invalidImport("The source is empty");
    if (options.format === "mnemos" || isExportHeader(first)) {
      return { format: "mnemos", encoding, ...(await restore(context, lines, options, progressKey)) };
    }
    const all: string[] = [];
    for await (const line of lines()) all.push(line);
    const { format, rows } = await readList(all, options.format);
    return { format, encoding, ...(await importList(context, rows, options, progressKey)) };
  } finally {
    await spool.dispose();
  }
}

async function firstFilled(lines: AsyncIterable<string>): Promise<string | undefined> {
  for await (const line of lines) if (line.trim() !== "") return line;
  return undefined;
}
