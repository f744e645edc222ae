import { SCAN_WASM } from "./scan-wasm.js";
import { SKETCH_WORDS } from "./sketch.js";

/** The inner loops, on a buffer of their own. Arguments that name data are byte offsets into it. */
export interface Kernel {
  readonly buffer: ArrayBuffer;
  /** For each of `count` row numbers at `list`, writes the scaled dot product of that row and the query to `out`. */
  dots(
    query: number,
    scale: number,
    rows: number,
    scales: number,
    stride: number,
    list: number,
    count: number,
    out: number,
  ): void;
  /** Writes to `out` the number of bits in which each of `count` sketches differs from the query's. */
  distances(query: number, sketches: number, count: number, out: number): void;
  /** Writes to `list` the rows whose distance lies from `least` to `most`, and returns how many they are. */
  select(distances: number, count: number, least: number, most: number, list: number): number;
}

// Node has this global, but only the DOM library declares it.
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Memory: new (limits: { initial: number; maximum: number }) => { buffer: ArrayBuffer };
  Instance: new (module: object, imports: object) => { exports: Omit<Kernel, "buffer"> };
  validate(bytes: Uint8Array): boolean;
};

const PAGE_BYTES = 65_536;
let compiled: object | null | undefined;

/** `undefined` where the runtime has no SIMD or no address space for another memory. The plain loop gives the same results. */
export function simdKernel(bytes: number): Kernel | undefined {
  if (compiled === undefined) {
    const code = Buffer.from(SCAN_WASM, "base64");
    compiled = typeof WebAssembly === "object" && WebAssembly.validate(code) ? new WebAssembly.Module(code) : null;
  }
  if (!compiled) return undefined;
  const pages = Math.ceil(bytes / PAGE_BYTES);
  try {
    const memory = new WebAssembly.Memory({ initial: pages, maximum: pages });
    return { buffer: memory.buffer, ...new WebAssembly.Instance(compiled, { table: { memory } }).exports };
  } catch (error) {
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}

export function plainKernel(bytes: number): Kernel {
  const buffer = new ArrayBuffer(bytes);
  return {
    buffer,
    dots(query, scale, rows, scales, stride, list, count, out) {
      const probe = new Int16Array(buffer, query, stride);
      const values = new Int8Array(buffer, rows);
      const factors = new Float32Array(buffer, scales);
      const numbers = new Int32Array(buffer, list, count);
      const scores = new Float32Array(buffer, out, count);
      for (let i = 0; i < count; i++) {
        const row = numbers[i] as number;
        scores[i] = dot(probe, values, row * stride) * (factors[row] as number) * scale;
      }
    },
    distances(query, sketches, count, out) {
      const probe = new Int32Array(buffer, query, SKETCH_WORDS);
      const words = new Int32Array(buffer, sketches, count * SKETCH_WORDS);
      const distances = new Int32Array(buffer, out, count);
      for (let row = 0; row < count; row++) {
        let bits = 0;
        for (let i = 0; i < SKETCH_WORDS; i++) {
          bits += countBits((probe[i] as number) ^ (words[row * SKETCH_WORDS + i] as number));
        }
        distances[row] = bits;
      }
    },
    select(distances, count, least, most, list) {
      const rows = new Int32Array(buffer, list, count);
      let kept = 0;
      for (const [row, bits] of new Int32Array(buffer, distances, count).entries()) {
        if (bits >= least && bits <= most) rows[kept++] = row;
      }
      return kept;
    },
  };
}

function dot(probe: Int16Array, values: Int8Array, start: number): number {
  let sum = 0;
  for (let i = 0; i < probe.length; i++) sum = (sum + Math.imul(probe[i] as number, values[start + i] as number)) | 0;
  return sum;
}

function countBits(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}
