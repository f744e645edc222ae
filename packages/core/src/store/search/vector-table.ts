import { type Kernel, plainKernel, simdKernel } from "./kernel.js";
import type { Probe } from "./probe.js";
import { quantize, strideOf } from "./quantize.js";
import { maxSketchDistance, SKETCH_BITS, SKETCH_WORDS, writeSketch } from "./sketch.js";

/** Parallel lists, valid until the table's next call. */
export interface Scores {
  rows: ArrayLike<number>;
  scores: Float32Array;
}

/** A WebAssembly memory reserves gigabytes of address space, so thousands of small scopes must not each have one. */
const SIMD_FROM_ROWS = 512;
/** Below this, most unrelated rows would pass the sketches anyway. */
const SIFT_FROM_SIMILARITY = 0.5;
/** How many rows a shortlist has for each that is wanted, and the largest share of the table at which it saves time. */
const SHORTLIST = { rowsPerResult: 6, least: 200, share: 0.05 };
/** The distance within which that many rows lie is estimated from one row in this many. */
const SAMPLE_STEP = 7;
/** In standard deviations of a sketch's distance. With 3, a row right at the bound is missed once in a thousand times. */
const SLACK = { bound: 3, shortlist: 1 };
/** Sketches are made as searches come, so that loading a scope does not wait for them. */
const SKETCHES_PER_SEARCH = 256;
/** So that the first writes after loading do not make the table grow. */
const HEADROOM = 1.1;

/** Typed views of one kernel's buffer. */
function allocate(capacity: number, stride: number) {
  const bytes = 2 * stride + 4 * SKETCH_WORDS + capacity * (stride + 4 * SKETCH_WORDS + 16);
  const kernel: Kernel = (capacity >= SIMD_FROM_ROWS ? simdKernel(bytes) : undefined) ?? plainKernel(bytes);
  let offset = 0;
  const take = <View extends ArrayBufferView>(
    Type: new (buffer: ArrayBuffer, offset: number, length: number) => View,
    length: number,
  ): View => {
    const view = new Type(kernel.buffer, offset, length);
    offset += view.byteLength;
    return view;
  };
  return {
    kernel,
    capacity,
    stride,
    query: take(Int16Array, stride),
    querySketch: take(Int32Array, SKETCH_WORDS),
    values: take(Int8Array, capacity * stride),
    sketches: take(Int32Array, capacity * SKETCH_WORDS),
    distances: take(Int32Array, capacity),
    scales: take(Float32Array, capacity),
    list: take(Int32Array, capacity),
    scores: take(Float32Array, capacity),
  };
}

type Block = ReturnType<typeof allocate>;

/** Vectors as 8-bit integers with a scale each: a quarter of the bytes to scan, for an error near 0.001. */
export class VectorTable {
  #block: Block | undefined;
  #count = 0;
  #expected = 0;
  /** The rows before this one have sketches. */
  #sketched = 0;

  get bytes(): number {
    return this.#block?.kernel.buffer.byteLength ?? 0;
  }

  /** Says how many rows are coming, which spares the copies of growing to that size. */
  expect(rows: number): void {
    this.#expected = Math.ceil(rows * HEADROOM);
  }

  set(row: number, vector: Float32Array): void {
    const block = this.#reserve(row + 1, strideOf(vector.length));
    block.scales[row] = quantize(vector, 127, valuesOf(block, row));
    if (row < this.#sketched) writeSketch(valuesOf(block, row), sketchOf(block, row));
  }

  clear(row: number): void {
    if (!this.#block || row >= this.#count) return;
    valuesOf(this.#block, row).fill(0);
    sketchOf(this.#block, row).fill(0);
    this.#block.scales[row] = 0;
  }

  /** Scores every row, or with a high enough bound only those whose sketches come close to it. */
  scan(probe: Probe, minSimilarity = -1): Scores {
    const block = this.#block;
    if (!block) return { rows: [], scores: new Float32Array(0) };
    const { list } = block;
    if (minSimilarity < SIFT_FROM_SIMILARITY || this.#count < SIMD_FROM_ROWS || !this.#extendSketches(block)) {
      for (let row = 0, count = this.#count; row < count; row++) list[row] = row;
      return { rows: list, scores: scoreList(block, probe, this.#count) };
    }
    const farthest = maxSketchDistance(minSimilarity, SLACK.bound);
    return scoreWithin(block, probe, distancesOf(block, probe, this.#count), 0, farthest);
  }

  /**
   * Of a large table, scores the rows whose sketches are closest. `others` then scores those of the rest that are
   * likely to reach a score.
   */
  shortlist(probe: Probe, results: number): (Scores & { others(score: number): Scores }) | undefined {
    const block = this.#block;
    const size = Math.max(SHORTLIST.least, results * SHORTLIST.rowsPerResult);
    if (!block || size > this.#count * SHORTLIST.share || !this.#extendSketches(block)) return undefined;
    const distances = distancesOf(block, probe, this.#count);
    const rowsAt = new Int32Array(SKETCH_BITS + 1);
    for (let row = 0; row < distances.length; row += SAMPLE_STEP)
      (rowsAt[distances[row] as number] as number) += SAMPLE_STEP;
    let cut = -1;
    for (let reached = 0; reached < size; reached += rowsAt[cut] as number) cut++;
    const others = (score: number): Scores =>
      scoreWithin(block, probe, distances, cut + 1, maxSketchDistance(score, SLACK.shortlist));
    return { ...scoreWithin(block, probe, distances, 0, cut), others };
  }

  /** A row that has no vector scores 0. */
  score(probe: Probe, rows: readonly number[]): Scores {
    let highest = 0;
    for (const row of rows) if (row > highest) highest = row;
    const block = this.#reserve(highest + 1, probe.values.length);
    block.list.set(rows);
    return { rows, scores: scoreList(block, probe, rows.length) };
  }

  /** Says whether every row now has one. */
  #extendSketches(block: Block): boolean {
    const end = Math.min(this.#count, this.#sketched + SKETCHES_PER_SEARCH);
    for (let row = this.#sketched; row < end; row++) writeSketch(valuesOf(block, row), sketchOf(block, row));
    this.#sketched = end;
    return end === this.#count;
  }

  #reserve(rows: number, stride: number): Block {
    const old = this.#block;
    this.#count = Math.max(this.#count, rows);
    if (old && rows <= old.capacity) return old;
    const block = allocate(
      Math.max(rows, this.#expected, Math.ceil((old?.capacity ?? 2) * 1.5)),
      old?.stride ?? stride,
    );
    if (old) {
      block.values.set(old.values);
      block.sketches.set(old.sketches);
      block.scales.set(old.scales);
    }
    this.#block = block;
    return block;
  }
}

function valuesOf({ values, stride }: Block, row: number): Int8Array {
  return values.subarray(row * stride, (row + 1) * stride);
}

function sketchOf({ sketches }: Block, row: number): Int32Array {
  return sketches.subarray(row * SKETCH_WORDS, (row + 1) * SKETCH_WORDS);
}

/** In how many bits each of the first `count` rows' sketches differs from the probe's. */
function distancesOf({ kernel, querySketch, sketches, distances }: Block, probe: Probe, count: number): Int32Array {
  writeSketch(probe.values, querySketch);
  kernel.distances(querySketch.byteOffset, sketches.byteOffset, count, distances.byteOffset);
  return distances.subarray(0, count);
}

function scoreWithin(block: Block, probe: Probe, distances: Int32Array, least: number, most: number): Scores {
  const { kernel, list } = block;
  const kept = least > most ? 0 : kernel.select(distances.byteOffset, distances.length, least, most, list.byteOffset);
  return { rows: list, scores: scoreList(block, probe, kept) };
}

/** Scores the first `count` rows named in the block's list. */
function scoreList(block: Block, probe: Probe, count: number): Float32Array {
  const { kernel, query, values, scales, stride, list, scores } = block;
  query.set(probe.values);
  kernel.dots(
    query.byteOffset,
    probe.scale,
    values.byteOffset,
    scales.byteOffset,
    stride,
    list.byteOffset,
    count,
    scores.byteOffset,
  );
  return scores.subarray(0, count);
}
