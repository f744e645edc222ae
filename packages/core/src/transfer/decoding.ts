import { setImmediate as yieldToEventLoop } from "node:timers/promises";
import { invalidImport } from "./import-error.js";
import type { Spool } from "./source.js";

const SAMPLE_BYTES = 512;

/** By byte order mark, then by the NUL bytes of UTF-16; else UTF-8, or what Excel writes in Western locales. */
export async function detectEncoding(spool: Spool): Promise<string> {
  const head: number[] = [];
  for await (const chunk of spool.bytes()) {
    head.push(...chunk.subarray(0, SAMPLE_BYTES - head.length));
    if (head.length >= SAMPLE_BYTES) break;
  }
  const [first, second] = head;
  if (first === 0xff && second === 0xfe) return "utf-16le";
  if (first === 0xfe && second === 0xff) return "utf-16be";
  if ((first === 0x50 && second === 0x4b && head[2] === 3) || (first === 0xd0 && second === 0xcf)) {
    throw invalidImport("This is a spreadsheet or an archive. Save it as CSV first");
  }
  if (first === 0x1f && second === 0x8b) throw invalidImport("This file is compressed. Unpack it first");
  const nulsAt = (parity: number): number => head.filter((byte, index) => byte === 0 && index % 2 === parity).length;
  if (nulsAt(1) > head.length / 4) return "utf-16le";
  if (nulsAt(0) > head.length / 4) return "utf-16be";
  return (await isWestern(spool)) ? "windows-1252" : "utf-8";
}

/** Western text has its few non-ASCII bytes standing alone. Runs of them mean UTF-8, or a code page not to guess. */
async function isWestern(spool: Spool): Promise<boolean> {
  let run = 0;
  let hasLoneByte = false;
  let previous = 0;
  for await (const chunk of spool.bytes()) {
    for (const byte of chunk) {
      const continuesUtf8 = previous >= 0xc2 && previous <= 0xe2 && byte >= 0x80 && byte <= 0xbf;
      run = byte >= 0x80 ? run + 1 : 0;
      if (continuesUtf8 || run > 2) return false;
      hasLoneByte ||= run > 0;
      previous = byte;
    }
  }
  return hasLoneByte;
}

/** Lines without their ends, whether those are LF, CRLF or CR. */
export async function* decodeLines(spool: Spool, encoding: string): AsyncGenerator<string> {
  let decoder: InstanceType<typeof TextDecoder>;
  try {
    decoder = new TextDecoder(encoding, { fatal: true });
  } catch (error) {
    throw invalidImport(`${JSON.stringify(encoding)} is not a known encoding`, undefined, error);
  }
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
  let rest = "";
  for await (const chunk of spool.bytes()) {
    // A CR at the very end may be the first half of a CRLF.
    const lines = (rest + decode(chunk)).split(/\r\n|\n|\r(?!$)/);
    rest = lines.pop() ?? "";
    count += lines.length;
    yield* lines;
    await yieldToEventLoop();
  }
  rest = (rest + decode()).replace(/\r$/, "");
  if (rest !== "") yield rest;
}
