import type { OnnxGraph } from "./onnx-graph.js";
import { quantizeRows } from "./quantize.js";
import type { Matrix, Safetensors } from "./safetensors.js";

/** Seven bits: x86 processors without VNNI add two 8-bit products in 16 bits, which wider weights would overflow. */
const WEIGHT_LIMIT = 63;

/** Adds a transformer's standard layers to a graph, given their names in the weights. Values are [tokens, width]. */
export class Layers {
  readonly #graph: OnnxGraph;
  readonly #weights: Safetensors;
  readonly #epsilon: number;

  constructor(graph: OnnxGraph, weights: Safetensors, epsilon: number) {
    this.#graph = graph;
    this.#weights = weights;
    this.#epsilon = epsilon;
  }

  async norm(name: string, input: string): Promise<string> {
    const parameters = [await this.#vector(`${name}.weight`), await this.#vector(`${name}.bias`)];
    return this.#graph.apply("LayerNormalization", [input, ...parameters], { epsilon: { float: this.#epsilon } });
  }

  async exactLinear(name: string, input: string): Promise<string> {
    const { rows, columns, values } = await this.#weights.read(`${name}.weight`);
    const parameters = [this.#graph.constant(values, [rows, columns]), await this.#vector(`${name}.bias`)];
    return this.#graph.apply("Gemm", [input, ...parameters], { transB: 1 });
  }

  async linear(name: string, input: string): Promise<string> {
    const graph = this.#graph;
    const weight = await this.#weights.read(`${name}.weight`);
    const { values, scales } = quantizeRows(weight, WEIGHT_LIMIT);
    const weights = [graph.constant(transpose(values, weight), [weight.columns, weight.rows]), graph.constant(scales)];
    // The runtime rounds the whole input on one scale, so each token is first brought to the same range.
    const range = graph.apply("ReduceMax", [graph.apply("Abs", [input])], { axes: [1] });
    const product = graph.apply("com.microsoft:DynamicQuantizeMatMul", [
      graph.apply("Div", [input, range]),
      ...weights,
    ]);
    return graph.apply("Add", [graph.apply("Mul", [product, range]), await this.#vector(`${name}.bias`)]);
  }

  /** `norm` of an input that is already known, worked out here once instead of on every run. */
  async normNow(name: string, input: Matrix): Promise<Matrix> {
    const [gain, bias] = [await this.#weights.read(`${name}.weight`), await this.#weights.read(`${name}.bias`)];
    const values = new Float32Array(input.values.length);
    for (let start = 0; start < values.length; start += input.columns) {
      const row = input.values.subarray(start, start + input.columns);
      const mean = row.reduce((sum, x) => sum + x, 0) / row.length;
      const spread = Math.sqrt(row.reduce((sum, x) => sum + (x - mean) * (x - mean), 0) / row.length + this.#epsilon);
      values.set(
        row.map((x, i) => ((x - mean) / spread) * (gain.values[i] as number) + (bias.values[i] as number)),
        start,
      );
    }
    return { ...input, values };
  }

  /** Likewise for `linear`, giving a constant of the graph. */
  async linearNow(name: string, input: Matrix): Promise<string> {
    const [weight, bias] = [await this.#weights.read(`${name}.weight`), await this.#weights.read(`${name}.bias`)];
    const values = new Float32Array(input.rows * weight.rows);
    for (let row = 0; row < input.rows; row++) {
      for (let unit = 0; unit < weight.rows; unit++) {
        values[row * weight.rows + unit] = dotRows(input, row, weight, unit) + (bias.values[unit] as number);
      }
    }
    return this.#graph.constant(values, [input.rows, weight.rows]);
  }

  async #vector(name: string): Promise<string> {
    return this.#graph.constant((await this.#weights.read(name)).values);
  }
}

function transpose(values: Int8Array, { rows, columns }: Matrix): Int8Array {
  const result = new Int8Array(values.length);
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++)
      result[column * rows + row] = values[row * columns + column] as number;
  }
  return result;
}

function dotRows({ values: a, columns }: Matrix, rowOfA: number, { values: b }: Matrix, rowOfB: number): number {
  let sum = 0;
  for (let i = 0; i < columns; i++) sum += (a[rowOfA * columns + i] as number) * (b[rowOfB * columns + i] as number);
  return sum;
}
