import { randomUUID } from "node:crypto";
import { closeSync, openSync, readSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { MnemosError, messageOf } from "../memory/errors.js";

export interface Span {
  position: number;
  length: number;
}

/** Keeps bytes to be read later: in memory up to a size, and once past it in a private temporary file. */
export class Spool {
  size = 0;
  #held = Buffer.alloc(0);
  #file: { descriptor: number; path: string } | undefined;

  constructor(
    readonly purpose: "import" | "export",
    readonly mostInMemory: number,
  ) {}

  append(bytes: Buffer): Span {
    const [position, end] = [this.size, this.size + bytes.length];
    if (end > this.mostInMemory) this.#write(bytes);
    else {
      if (end > this.#held.length) this.#held = Buffer.concat([this.#held], Math.min(2 * end, this.mostInMemory));
      bytes.copy(this.#held, position);
    }
    this.size = end;
    return { position, length: bytes.length };
  }

  /** It stops short at the end. */
  read({ position, length }: Span): Buffer {
    if (this.size <= this.mostInMemory) return this.#held.subarray(position, Math.min(position + length, this.size));
    if (!this.#file)
      throw new MnemosError({ code: "CLOSED", message: `The hub was closed during this ${this.purpose}.` });
    const bytes = Buffer.allocUnsafe(length);
    return bytes.subarray(0, readSync(this.#file.descriptor, bytes, { position }));
  }

  dispose(): void {
    const file = this.#file;
    this.#file = undefined;
    if (!file) return;
    closeSync(file.descriptor);
    rmSync(file.path, { force: true });
  }

  #write(bytes: Buffer): void {
    try {
      if (!this.#file) {
        const path = join(tmpdir(), `mnemos-${this.purpose}-${randomUUID()}`);
        this.#file = { descriptor: openSync(path, "ax+", 0o600), path };
        // With no name, it is gone when the process is.
        if (process.platform !== "win32") rmSync(path);
        writeFileSync(this.#file.descriptor, this.#held.subarray(0, this.size));
        this.#held = Buffer.alloc(0);
      }
      writeFileSync(this.#file.descriptor, bytes);
    } catch (cause) {
      const isFull = /^E(?:NOSPC|DQUOT)$/.test((cause as NodeJS.ErrnoException).code ?? "");
      const message = `A large ${this.purpose} needs a temporary file in "${tmpdir()}" (${messageOf(cause)}). Set TMPDIR to a writable folder with room for it.`;
      throw new MnemosError({ code: isFull ? "STORE_FULL" : "INVALID_CONFIG", message, cause });
    }
  }
}
