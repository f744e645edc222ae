import { describe, expect, it } from "vitest";
import { assembleScan } from "../../../scripts/build-scan.js";
import { cosine, randomVector, seeded, unit } from "../sqlite/fixtures.test-util.js";
import { type Kernel, plainKernel, simdKernel } from "./kernel.js";
import { Probe } from "./probe.js";
import { SCAN_WASM } from "./scan-wasm.js";
import { ScopeIndex } from "./scope-index.js";
import { nearest } from "./searches.js";
import { VectorTable } from "./vector-table.js";

describe("the SIMD kernel", () => {
  it("is what its source builds", async () => {
    expect(SCAN_WASM).toBe(await assembleScan());
  });

  it.each([64, 384, 1536])("gives the plain loop's results, bit for bit, on rows of %i bytes", (stride) => {
    const [rows, sketches, scales, list, sifted, out, size] = [
      4096,
      200_000,
      210_000,
      211_000,
      212_000,
      213_000,
      2 ** 18,
    ];
    const run = (kernel: Kernel | undefined) => {
      if (!kernel) throw new Error("This runtime has no WebAssembly SIMD.");
      const random = seeded(stride);
      const fill = (view: Int8Array | Int32Array | Float32Array, scale: number) =>
        view.set(Array.from(view, () => random() * scale));
      fill(new Int8Array(kernel.buffer, 0, scales), 256);
      fill(new Float32Array(kernel.buffer, scales, 100), 1);
      fill(new Int32Array(kernel.buffer, list, 77), 100);
      kernel.dots(0, 0.001, rows, scales, stride, list, 77, out);
      kernel.distances(0, sketches, 100, sifted);
      const kept = kernel.select(sifted, 100, 250, 260, list);
      return {
        selected: [...new Int32Array(kernel.buffer, list, kept)],
        scores: [...new Float32Array(kernel.buffer, out, 78)],
        distances: [...new Int32Array(kernel.buffer, sifted, 100)],
      };
    };
    const plain = run(plainKernel(size));
    expect(run(simdKernel(size))).toEqual(plain);
    expect(plain.scores.filter(Boolean)).toHaveLength(77);
    expect(plain.selected).toEqual(plain.distances.flatMap((bits, row) => (bits >= 250 && bits <= 260 ? row : [])));
    const close = plain.distances.filter((bits) => bits <= 256);
    expect(close.length).toBeGreaterThan(20);
    expect(close.length).toBeLessThan(80);
  });
});

function tableOf(vectors: Float32Array[]): VectorTable {
  const table = new VectorTable();
  for (const [row, vector] of vectors.entries()) table.set(row, vector);
  return table;
}

describe("a vector table", () => {
  it.each([3, 100, 384, 3072])("is within 0.01 of the exact cosine in %i dimensions", (dimensions) => {
    const random = seeded(dimensions);
    // Equal components give the largest sums that 32 bits must hold.
    const flat = unit(new Array(dimensions).fill(1));
    const vectors = [flat, ...Array.from({ length: 600 }, () => randomVector(random, dimensions))];
    const table = tableOf(vectors);
    for (const query of vectors.slice(0, 2)) {
      const { scores } = table.scan(new Probe(query));
      const errors = vectors.map((vector, row) => Math.abs(cosine(vector, query) - (scores[row] ?? 9)));
      expect(Math.max(...errors)).toBeLessThan(0.01);
    }
  });

  const shapes: Record<string, (random: () => number) => Float32Array> = {
    dense: (random) => randomVector(random, 384),
    sparse: (random) => unit(Array.from({ length: 384 }, () => (random() < 0.02 ? 1 : 0.001 * (random() - 0.5)))),
    wide: (random) => randomVector(random, 1024),
  };

  it.each(Object.entries(shapes))("sifts out most %s rows and keeps those that reach the bound", (_, draw) => {
    const random = seeded(5);
    const vectors = Array.from({ length: 1000 }, () => draw(random));
    const table = tableOf(vectors);
    let scored = 0;
    let missed = 0;
    for (const [row, vector] of vectors.entries()) {
      const other = draw(random);
      const query = unit(vector.map((value, i) => 0.65 * value + 0.76 * (other[i] ?? 0)));
      const { rows, scores } = table.scan(new Probe(query), 0.6);
      scored += scores.length;
      if (cosine(query, vector) >= 0.6 && !Array.from(rows).slice(0, scores.length).includes(row)) missed++;
    }
    expect(missed).toBeLessThanOrEqual(1);
    expect(scored / vectors.length).toBeLessThan(50);
  });

  it("sifts by a row's new vector once that has changed", () => {
    const random = seeded(6);
    const table = tableOf(Array.from({ length: 600 }, () => randomVector(random, 384)));
    const vector = randomVector(random, 384);
    for (let warming = 0; warming < 3; warming++) table.scan(new Probe(vector), 0.9);
    table.set(17, vector);
    const { rows, scores } = table.scan(new Probe(vector), 0.9);
    expect([scores.length, rows[0]]).toEqual([1, 17]);
  });
});

describe("the nearest rows of a large scope", () => {
  const random = seeded(7);
  const topics = Array.from({ length: 40 }, () => randomVector(random, 384));
  const near = (topic: Float32Array) => {
    const noise = randomVector(random, 384);
    return unit(topic.map((value, i) => value + (noise[i] ?? 0)));
  };
  const vectors = Array.from({ length: 4000 }, (_, row) => near(topics[row % topics.length]));
  const index = new ScopeIndex();
  for (const [row, vector] of vectors.entries()) {
    const record = { id: String(row), role: null, category: `topic ${row % topics.length}`, derived: {} };
    index.put({ record, vector, contentLength: 0 });
  }
  const idsNear = (vector: Float32Array, filter = {}) =>
    nearest([index], { scopes: [], vector, filter, limit: 10 }).map(({ record }) => record.id);

  it.each([
    ["a query close to some", near(topics[0]), {}],
    ["a query close to none", randomVector(random, 384), {}],
    ["a filter that leaves out the closest", near(topics[0]), { category: "topic 1" }],
  ])("are those of a full scan, for %s", (_, vector, filter) => {
    const scanned = nearest([index], { scopes: [], vector, filter, limit: 10, minSimilarity: -1 });
    // Each search makes a few more of the sketches.
    while (!index.vectors.shortlist(new Probe(vector), 10));
    expect(idsNear(vector, filter)).toEqual(scanned.map(({ record }) => record.id));
  });
});
