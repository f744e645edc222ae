import { randomUUID } from "node:crypto";
import { closeSync, openSync, readSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { MnemosError, messageOf } from "../memory/errors.js";

const MOST_CHARACTERS_IN_MEMORY = 4 * 2 ** 20;

/** A line itself, or where it lies in the file. */
export type Shelved = string | { position: number; length: number };

/** Keeps lines until a reader takes them: the first few in memory, and the rest in a temporary file. */
export class LineShelf {
  #characters = 0;
  #file: { descriptor: number; path: string; size: number } | undefined;

  put(line: string): Shelved {
    this.#characters += line.length;
    if (this.#characters <= MOST_CHARACTERS_IN_MEMORY) return line;
    try {
      const file = this.#file ?? this.#open();
      const bytes = Buffer.from(line);
      writeFileSync(file.descriptor, bytes);
      file.size += bytes.length;
      return { position: file.size - bytes.length, length: bytes.length };
    } catch (cause) {
      const isFull = /^E(?:NOSPC|DQUOT)$/.test((cause as NodeJS.ErrnoException).code ?? "");
      const message = `A large export needs a temporary file in "${tmpdir()}" (${messageOf(cause)}). Set TMPDIR to a writable folder with room for one user's memory.`;
      throw new MnemosError({ code: isFull ? "STORE_FULL" : "INVALID_CONFIG", message, cause });
    }
  }

  take(shelved: Shelved): string {
    if (typeof shelved === "string") return shelved;
    if (!this.#file) throw new MnemosError({ code: "CLOSED", message: "The hub was closed during this export." });
    const bytes = Buffer.allocUnsafe(shelved.length);
    return bytes.toString("utf8", 0, readSync(this.#file.descriptor, bytes, shelved));
  }

  dispose(): void {
    const file = this.#file;
    this.#file = undefined;
    if (!file) return;
    closeSync(file.descriptor);
    rmSync(file.path, { force: true });
  }

  #open(): { descriptor: number; size: number } {
    const path = join(tmpdir(), `mnemos-export-${randomUUID()}`);
    this.#file = { descriptor: openSync(path, "ax+", 0o600), path, size: 0 };
    // With no name, it is gone when the process is.
    if (process.platform !== "win32") rmSync(path);
    return this.#file;
  }
}
