import type { FileHandle } from "node:fs/promises";

export interface Matrix {
  rows: number;
  columns: number;
  /** Row by row. */
  values: Float32Array;
}

type Header = Record<string, { dtype: string; shape: number[]; data_offsets: [number, number] } | undefined>;

/** Reads the float32 tensors of a safetensors file piece by piece, so that the whole is never in memory. */
export class Safetensors {
  readonly #file: FileHandle;
  readonly #header: Header;
  readonly #dataStart: number;

  private constructor(file: FileHandle, header: Header, dataStart: number) {
    this.#file = file;
    this.#header = header;
    this.#dataStart = dataStart;
  }

  static async from(file: FileHandle): Promise<Safetensors> {
    const size = Buffer.from(await readBytes(file, 0, 8)).readUInt32LE();
    return new Safetensors(file, JSON.parse(Buffer.from(await readBytes(file, 8, size)).toString()), 8 + size);
  }

  /** A vector counts as one row. */
  shape(name: string): { rows: number; columns: number } {
    const { shape } = this.#entry(name);
    return { rows: shape.at(-2) ?? 1, columns: shape.at(-1) ?? 1 };
  }

  async read(name: string, firstRow = 0, maxRows = Number.POSITIVE_INFINITY): Promise<Matrix> {
    const { rows: allRows, columns } = this.shape(name);
    const rows = Math.min(maxRows, allRows - firstRow);
    const rowBytes = columns * Float32Array.BYTES_PER_ELEMENT;
    const start = this.#dataStart + this.#entry(name).data_offsets[0] + firstRow * rowBytes;
    return { rows, columns, values: new Float32Array(await readBytes(this.#file, start, rows * rowBytes)) };
  }

  #entry(name: string): NonNullable<Header[string]> {
    const entry = this.#header[name];
    if (entry?.dtype !== "F32") throw new Error(`the weights have no float32 tensor named ${name}`);
    return entry;
  }
}

async function readBytes(file: FileHandle, position: number, length: number): Promise<ArrayBuffer> {
  const { buffer, bytesRead } = await file.read(new Uint8Array(length), 0, length, position);
  if (bytesRead < length) throw new Error("the weights file ends early");
  return buffer.buffer;
}
