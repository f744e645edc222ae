// `secure_delete` zeroes a deleted row, but not the stale copies that SQLite leaves in a page's unused space when it
// moves rows between pages. So whatever must be erasable lives in tables whose rows never move: a row is appended, is
// only ever overwritten at the same size, and once zeroed waits in `free_slots` for the next value of that size.
import type { Connection, Value } from "./connection.js";

type Heap = "contents" | "vectors";

function put(db: Connection, heap: Heap, body: string | Uint8Array, size: number, previous: number | null): number {
  const overwrite = (slot: number): number => {
    db.run(`UPDATE ${heap} SET body = ? WHERE slot = ?`, body, slot);
    return slot;
  };
  if (previous !== null) {
    if (db.value(`SELECT octet_length(body) FROM ${heap} WHERE slot = ?`, previous) === size)
      return overwrite(previous);
    free(db, heap, "?", previous);
  }
  const slot = db.value<number>("SELECT slot FROM free_slots WHERE heap = ? AND size = ?", heap, size);
  if (slot === undefined) return Number(db.run(`INSERT INTO ${heap} (body) VALUES (?)`, body).lastInsertRowid);
  db.run("DELETE FROM free_slots WHERE heap = ? AND size = ? AND slot = ?", heap, size, slot);
  return overwrite(slot);
}

/** Zeroes the slots that the SQL in `slots` yields. */
export function free(db: Connection, heap: Heap, slots: string, ...values: Value[]): void {
  db.run(`UPDATE ${heap} SET body = zeroblob(octet_length(body)) WHERE slot IN (${slots})`, ...values);
  db.run(
    `INSERT INTO free_slots (heap, size, slot)
     SELECT '${heap}', octet_length(body), slot FROM ${heap} WHERE slot IN (${slots})`,
    ...values,
  );
}

/** Four sizes to each doubling: few enough that freed slots find a use, at the price of about a tenth in padding. */
function slotSize(bytes: number): number {
  const step = Math.max(64, 2 ** (Math.floor(Math.log2(bytes)) - 2));
  return Math.ceil(bytes / step) * step;
}

/** Stores JSON, in place of `previous` if that is given, and returns its slot. */
export function putContent(db: Connection, json: string, previous: number | null = null): number {
  const bytes = Buffer.byteLength(json);
  const size = slotSize(bytes);
  return put(db, "contents", json + " ".repeat(size - bytes), size, previous);
}

export function putVector(db: Connection, vector: Float32Array, previous: number | null = null): number {
  const bytes = Buffer.from(vector.buffer, vector.byteOffset, vector.byteLength);
  return put(db, "vectors", bytes, bytes.length, previous);
}

export function decodeVector(bytes: Uint8Array): Float32Array {
  const aligned = bytes.byteOffset % Float32Array.BYTES_PER_ELEMENT === 0 ? bytes : new Uint8Array(bytes);
  return new Float32Array(aligned.buffer, aligned.byteOffset, aligned.length / Float32Array.BYTES_PER_ELEMENT);
}
