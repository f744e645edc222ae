import { createHash, randomUUID } from "node:crypto";
import { type FileHandle, open, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { ImportSource } from "../memory/api.js";
import { asMnemosError, MnemosError, throwIfAborted } from "../memory/errors.js";

const MAX_BYTES_IN_MEMORY = 32 * 2 ** 20;
const CHUNK_BYTES = 2 ** 16;

/** An import's bytes, readable more than once: all of it is checked before any of it is written. */
export class Spool {
  readonly #chunks: Uint8Array[] = [];
  readonly #hash = createHash("sha256");
  #overflow: { file: FileHandle; path: string } | undefined;
  #bytesInMemory = 0;

  /** Identifies the content, so that an interrupted import of it can resume. */
  get digest(): string {
    return this.#hash.copy().digest("base64url");
  }

  async fill(source: ImportSource, signal: AbortSignal | undefined): Promise<void> {
    const isWhole = typeof source === "string" || source instanceof Uint8Array;
    try {
      for await (const part of isWhole ? [source] : source) {
        throwIfAborted(signal);
        if (typeof part !== "string" && !(part instanceof Uint8Array)) throw new TypeError("a part is neither");
        await this.#append(Buffer.from(part));
      }
    } catch (error) {
      if (!(error instanceof TypeError)) throw asMnemosError(error, "IMPORT_INVALID", "The source could not be read");
      const message = "source must be a file's content: a string or bytes, or a stream or list of them.";
      throw new MnemosError({ code: "INVALID_INPUT", message, cause: error });
    }
  }

  async *bytes(): AsyncGenerator<Uint8Array> {
    for (const chunk of this.#chunks) {
      for (let start = 0; start < chunk.length; start += CHUNK_BYTES) yield chunk.subarray(start, start + CHUNK_BYTES);
    }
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
    if (!this.#overflow && this.#bytesInMemory + chunk.length <= MAX_BYTES_IN_MEMORY) {
      this.#bytesInMemory += chunk.length;
      this.#chunks.push(chunk);
      return;
    }
    if (!this.#overflow) {
      const path = join(tmpdir(), `mnemos-import-${randomUUID()}`);
      this.#overflow = { file: await open(path, "ax+", 0o600), path };
      // Unlinked while still open, so that a crash leaves no copy behind.
      if (process.platform !== "win32") await rm(path);
    }
    await this.#overflow.file.appendFile(chunk);
  }
}
