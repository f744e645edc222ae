// An import's bytes are spooled, to be read more than once: all of it is checked before any of it is written.
import { createHash } from "node:crypto";
import { setImmediate as yieldToEventLoop } from "node:timers/promises";
import type { ImportSource } from "../memory/api.js";
import { breathe } from "../memory/breathe.js";
import { asMnemosError, MnemosError, throwIfAborted } from "../memory/errors.js";
import type { Spool } from "./spool.js";

const CHUNK_BYTES = 2 ** 16;
const HEAD_BYTES = 512;

/**
 * Node ends the process over a stream's error that nothing listens for, and a missing file fails before its stream is
 * read. The stream keeps the error, and reading it throws that.
 */
export function holdErrorsOf(source: unknown): void {
  (source as Partial<NodeJS.EventEmitter> | null | undefined)?.on?.("error", () => undefined);
}

const isPart = (part: unknown): part is string | Uint8Array => typeof part === "string" || part instanceof Uint8Array;

function notContent(): MnemosError {
  const message = "source must be a file's content: a string or bytes, or a stream or list of them.";
  return new MnemosError({ code: "INVALID_INPUT", message });
}

/** Returns a digest of the content, by which an interrupted import of it can resume. */
export async function fill(spool: Spool, source: ImportSource, signal: AbortSignal | undefined): Promise<string> {
  const parts = isPart(source) ? [source] : source;
  if (!(Symbol.iterator in Object(parts) || Symbol.asyncIterator in Object(parts))) throw notContent();
  const hash = createHash("sha256");
  try {
    for await (const part of parts) {
      throwIfAborted(signal);
      if (!isPart(part)) throw notContent();
      hash.update(part);
      spool.append(Buffer.from(part));
      await breathe();
    }
  } catch (error) {
    throw asMnemosError(error, "IMPORT_INVALID", "The source could not be read");
  }
  return hash.digest("base64url");
}

/** The first bytes, which tell what kind of file it is. */
export const headOf = (spool: Spool): Buffer => spool.read({ position: 0, length: HEAD_BYTES });

export async function* chunksOf(spool: Spool): AsyncGenerator<Buffer> {
  for (let position = 0; position < spool.size; position += CHUNK_BYTES) {
    yield spool.read({ position, length: CHUNK_BYTES });
    await yieldToEventLoop();
  }
}
