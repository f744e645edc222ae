// `secure_delete` zeroes a deleted row, but not the stale copies that SQLite leaves in a page's unused space when it
// moves rows between pages. So whatever must be erasable lives in tables whose rows never move: a row is appended, is
// only ever overwritten at the same size, and once zeroed waits in `free_slots` for the next value of that size.
import type { Connection, Value } from "./connection.js";

class Heap {
  readonly #table: string;
  readonly #sql: Record<"size" | "append" | "overwrite", string>;

  constructor(table: "contents" | "vectors") {
    this.#table = table;
    this.#sql = {
      size: `SELECT octet_length(body) FROM ${table} WHERE slot = ?`,
      append: `INSERT INTO ${table} (body) VALUES (?)`,
      overwrite: `UPDATE ${table} SET body = ? WHERE slot = ?`,
    };
  }

  put(db: Connection, body: string | Uint8Array, size: number, previous: number | null): number {
    if (previous !== null) {
      if (db.value(this.#sql.size, previous) === size) {
        db.run(this.#sql.overwrite, body, previous);
        return previous;
      }
      this.free(db, "?", [previous]);
    }
    const slot = db.value<number>("SELECT slot FROM free_slots WHERE heap = ? AND size = ?", this.#table, size);
    if (slot === undefined) return Number(db.run(this.#sql.append, body).lastInsertRowid);
    db.run("DELETE FROM free_slots WHERE heap = ? AND size = ? AND slot = ?", this.#table, size, slot);
    db.run(this.#sql.overwrite, body, slot);
    return slot;
  }

  free(db: Connection, slots: string, values: Value[]): void {
    const table = this.#table;
    db.run(`UPDATE ${table} SET body = zeroblob(octet_length(body)) WHERE slot IN (${slots})`, ...values);
    db.run(
      `INSERT INTO free_slots (heap, size, slot)
       SELECT '${table}', octet_length(body), slot FROM ${table} WHERE slot IN (${slots})`,
      ...values,
    );
  }
}

const contents = new Heap("contents");
const vectors = new Heap("vectors");

/** Four sizes to each doubling: few enough that freed slots find a use, at the price of about a tenth in padding. */
function slotSize(bytes: number): number {
  const step = Math.max(64, 2 ** (Math.floor(Math.log2(bytes)) - 2));
  return Math.ceil(bytes / step) * step;
}

/** Stores JSON, in place of `previous` if that is given, and returns its slot. */
export function putContent(db: Connection, json: string, previous: number | null = null): number {
  const bytes = Buffer.byteLength(json);
  const size = slotSize(bytes);
  return contents.put(db, json + " ".repeat(size - bytes), size, previous);
}

export function putVector(db: Connection, vector: Float32Array, previous: number | null = null): number {
  const bytes = Buffer.from(vector.buffer, vector.byteOffset, vector.byteLength);
  return vectors.put(db, bytes, bytes.length, previous);
}

/** Zeroes the slots that the SQL in `slots` yields. */
export function freeContents(db: Connection, slots: string, ...values: Value[]): void {
  contents.free(db, slots, values);
}

export function freeVectors(db: Connection, slots: string, ...values: Value[]): void {
  vectors.free(db, slots, values);
}

export function decodeVector(bytes: Uint8Array): Float32Array {
  const aligned = bytes.byteOffset % Float32Array.BYTES_PER_ELEMENT === 0 ? bytes : new Uint8Array(bytes);
  return new Float32Array(aligned.buffer, aligned.byteOffset, aligned.length / Float32Array.BYTES_PER_ELEMENT);
}
