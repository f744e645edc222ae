import type { MemoryRecord } from "../../memory/records.js";
import { compareIds } from "./order.js";
import { Postings } from "./postings.js";
import { VectorTable } from "./vector-table.js";

export interface IndexedMemory {
  record: MemoryRecord;
  /** Left out, the row keeps the vector that it has. */
  vector: Float32Array | undefined;
  /** The length of the record's variable part as JSON, from which its size in memory is estimated. */
  contentLength: number;
}

const EMPTY_INDEX_BYTES = 1500;
const RECORD_BYTES = 700;
const BYTES_PER_CHARACTER = 1.2;
const TOLERATED_HOLES = 1024;

/** One scope's memories, numbered by row, with what the three searches need. */
export class ScopeIndex {
  /** A deleted memory leaves a hole, so that row numbers keep their order. */
  readonly records: (MemoryRecord | undefined)[] = [];
  readonly keys = new Postings();
  readonly terms = new Postings();
  readonly vectors = new VectorTable();
  readonly #rowsById = new Map<string, number>();
  /** Whether a row arrived after one with a higher id. A row that did not is above every row before it. */
  readonly #late: boolean[] = [];
  #highestId = "";
  readonly #recordBytes: number[] = [];
  #bytes = EMPTY_INDEX_BYTES;

  get size(): number {
    return this.#rowsById.size;
  }

  /** An estimate. */
  get bytes(): number {
    return this.#bytes + this.keys.bytes + this.terms.bytes + this.vectors.bytes;
  }

  get isMostlyHoles(): boolean {
    return this.records.length - this.size > Math.max(TOLERATED_HOLES, this.size);
  }

  get(id: string): MemoryRecord | undefined {
    const row = this.#rowsById.get(id);
    return row === undefined ? undefined : this.records[row];
  }

  put({ record, vector, contentLength }: IndexedMemory): void {
    const row = this.#rowsById.get(record.id) ?? this.#append(record.id);
    if (vector) this.vectors.set(row, vector);
    this.#replace(row, record, RECORD_BYTES + Math.ceil(contentLength * BYTES_PER_CHARACTER));
  }

  remove(id: string): void {
    const row = this.#rowsById.get(id);
    if (row === undefined) return;
    this.#rowsById.delete(id);
    this.vectors.clear(row);
    this.#replace(row, undefined, 0);
  }

  hasHigherId(row: number, other: number): boolean {
    if (!this.#late[Math.max(row, other)]) return row > other;
    return compareIds(this.records[row]?.id ?? "", this.records[other]?.id ?? "") > 0;
  }

  #append(id: string): number {
    const row = this.records.push(undefined) - 1;
    const late = compareIds(id, this.#highestId) <= 0;
    if (!late) this.#highestId = id;
    this.#late.push(late);
    this.#rowsById.set(id, row);
    return row;
  }

  #replace(row: number, record: MemoryRecord | undefined, bytes: number): void {
    const before = this.records[row]?.derived;
    this.keys.update(row, before?.keys ?? [], record?.derived.keys ?? []);
    this.terms.update(row, before?.terms ?? [], record?.derived.terms ?? []);
    this.records[row] = record;
    this.#bytes += bytes - (this.#recordBytes[row] ?? 0);
    this.#recordBytes[row] = bytes;
  }
}
