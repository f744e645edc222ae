import { createHash, randomUUID } from "node:crypto";
import { type FileHandle, open, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { ImportSource } from "../memory/api.js";
import { asMnemosError, MnemosError, throwIfAborted } from "../memory/errors.js";

const MAX_BYTES_IN_MEMORY = 32 * 2 ** 20;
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

/** An import's bytes, readable more than once: all of it is checked before any of it is written. */
export class Spool {
  readonly #chunks: Uint8Array[] = [];
  readonly #hash = createHash("sha256");
  #overflow: { file: FileHandle; path: string } | undefined;
  #bytesInMemory = 0;
  #held = Buffer.alloc(0);

  /** Identifies the content, so that an interrupted import of it can resume. */
  get digest(): string {
    return this.#hash.copy().digest("base64url");
  }

  /** The first bytes, which tell what kind of file it is. */
  get head(): Buffer {
    return this.#held.subarray(0, HEAD_BYTES);
  }

  async fill(source: ImportSource, signal: AbortSignal | undefined): Promise<void> {
    const parts = isPart(source) ? [source] : source;
    if (!(Symbol.iterator in Object(parts) || Symbol.asyncIterator in Object(parts))) throw notContent();
    try {
      for await (const part of parts) {
        throwIfAborted(signal);
        if (!isPart(part)) throw notContent();
        await this.#append(Buffer.from(part));
      }
    } catch (error) {
      throw asMnemosError(error, "IMPORT_INVALID", "The source could not be read");
    }
    this.#held = Buffer.concat(this.#chunks.splice(0));
  }

  async *bytes(): AsyncGenerator<Uint8Array> {
    const held = this.#held;
    for (let start = 0; start < held.length; start += CHUNK_BYTES) yield held.subarray(start, start + CHUNK_BYTES);
    for (let position = 0; this.#overflow; ) {
      const { buffer, bytesRead } = await this.#overflow.file.read(Buffer.alloc(CHUNK_BYTES), { position });
      if (bytesRead === 0) return;
      position += bytesRead;
      yield buffer.subarray(0, bytesRead);
    }
  }

  async dispose(): Promise<void> {
    if (!this.#overflow) return;
    await this.#overflow.file.close();
    await rm(this.#overflow.path, { force: true });
  }

  async #append(chunk: Uint8Array): Promise<void> {
    this.#hash.update(chunk);
    const kept = chunk.subarray(0, MAX_BYTES_IN_MEMORY - this.#bytesInMemory);
    this.#bytesInMemory += kept.length;
    if (kept.length > 0) this.#chunks.push(kept);
    if (kept.length === chunk.length) return;
    if (!this.#overflow) {
      const path = join(tmpdir(), `mnemos-import-${randomUUID()}`);
      this.#overflow = { file: await open(path, "ax+", 0o600), path };
      // Unlinked while still open, so that a crash leaves no copy behind.
      if (process.platform !== "win32") await rm(path);
    }
    await this.#overflow.file.appendFile(chunk.subarray(kept.length));
  }
}
