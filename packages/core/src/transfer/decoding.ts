import { invalidImport } from "./import-error.js";
import { chunksOf, headOf } from "./source.js";
import type { Spool } from "./spool.js";

/** chardet gives this much to any encoding that the bytes merely do not rule out. */
const NO_EVIDENCE = 10;

/**
 * Unicode shows itself exactly, and chardet names any other encoding. It is not asked about Unicode, since it takes
 * UTF-8 with few accents for Latin-1 and knows UTF-16 only by its byte order mark.
 */
export async function detectEncoding(spool: Spool): Promise<string> {
  const head = headOf(spool);
  if (head[0] === 0xff && head[1] === 0xfe) return "utf-16le";
  if (head[0] === 0xfe && head[1] === 0xff) return "utf-16be";
  const nulsAt = (parity: number): number => head.filter((byte, index) => byte === 0 && index % 2 === parity).length;
  if (nulsAt(1) > head.length / 4) return "utf-16le";
  if (nulsAt(0) > head.length / 4) return "utf-16be";

  const sample = await firstNotUtf8(spool);
  if (!sample) return "utf-8";
  const { analyse } = await import("chardet");
  const best = analyse(sample).find(({ confidence }) => confidence > NO_EVIDENCE);
  return decoderFor(best?.name ?? "windows-1252").encoding;
}

/** `undefined` also for damaged UTF-8, which is then refused at its line instead of being garbled throughout. */
async function firstNotUtf8(spool: Spool): Promise<Uint8Array | undefined> {
  const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
  for await (const chunk of chunksOf(spool)) {
    const text = decoder.decode(chunk, { stream: true });
    if (text.startsWith("\uFEFF")) return undefined;
    const isSound = (line: string): boolean => /\P{ASCII}/u.test(line) && !line.includes("\uFFFD");
    if (text.split(/[\r\n]/).some(isSound)) return undefined;
    // The replacement character may be the file's own.
    if (text.includes("\uFFFD")) return chunk.includes("\uFFFD") ? undefined : chunk;
  }
  return decoder.decode() === "" ? undefined : headOf(spool);
}

function decoderFor(encoding: string): InstanceType<typeof TextDecoder> {
  try {
    return new TextDecoder(encoding, { fatal: true });
  } catch (error) {
    throw invalidImport(`${JSON.stringify(encoding)} is not a known encoding`, undefined, error);
  }
}

/** Lines without their ends, whether those are LF, CRLF or CR. */
export async function* decodeLines(spool: Spool, encoding: string): AsyncGenerator<string> {
  const decoder = decoderFor(encoding);
  let count = 0;
  const decode = (chunk?: Uint8Array): string => {
    try {
      return decoder.decode(chunk, { stream: chunk !== undefined });
    } catch (error) {
      const [readable = ""] = new TextDecoder(encoding)
        .decode(chunk)
        .replace(/^\uFFFD+/, "")
        .split("\uFFFD");
      const problem = `the text is not valid ${encoding}. Save the file as UTF-8, or name its encoding`;
      throw invalidImport(problem, count + readable.split("\n").length, error);
    }
  };
  // Only new text is searched for line ends, since one line can be the whole file.
  let rest = "";
  let endedInCr = false;
  for await (const chunk of chunksOf(spool)) {
    const text = decode(chunk);
    const lines = text.slice(endedInCr && text.startsWith("\n") ? 1 : 0).split(/\r\n|\n|\r/);
    endedInCr = text.endsWith("\r");
    lines[0] = rest + lines[0];
    rest = lines.pop() ?? "";
    count += lines.length;
    yield* lines;
  }
  rest += decode();
  if (rest !== "") yield rest;
}
