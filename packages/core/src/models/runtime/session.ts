import type { RuntimeName } from "../local-options.js";

export interface Tensor<Data> {
  data: Data;
  dims: readonly number[];
}

export type Inputs = Record<string, Tensor<BigInt64Array | Float32Array>>;
export type Outputs = Record<string, Tensor<Float32Array> | undefined>;

/** Runs one ONNX graph, and may use up the inputs. Those that the graph does not declare are ignored. */
export type Session = (inputs: Inputs) => Promise<Outputs>;

export interface Runtime {
  name: RuntimeName;
  /** `path` has the form `<folder>/onnx/<name>.onnx`, which transformers.js requires. */
  open(path: string, threads: number): Promise<Session>;
}

export type TensorClass = new (type: string, data: BigInt64Array | Float32Array, dims: readonly number[]) => unknown;

export function int64(values: readonly number[], dims: readonly number[] = [1, values.length]): Tensor<BigInt64Array> {
  return { data: BigInt64Array.from(values, BigInt), dims };
}

/** Frees an output at once. Left to the collector, a bulk import's outputs pile up to tens of megabytes. */
export function release({ buffer, byteLength }: Float32Array): void {
  if (buffer instanceof ArrayBuffer && buffer.byteLength === byteLength) buffer.transfer(0);
}

export function toTensors(RuntimeTensor: TensorClass, inputs: Inputs): Record<string, unknown> {
  return Object.fromEntries(
    Object.entries(inputs).map(([name, { data, dims }]) => [
      name,
      new RuntimeTensor(data instanceof Float32Array ? "float32" : "int64", data, dims),
    ]),
  );
}

export function sessionOptions(threads: number): Record<string, unknown> {
  return {
    intraOpNumThreads: threads,
    interOpNumThreads: 1,
    // It would keep an allocation plan for every length of input.
    enableMemPattern: false,
    // Errors only; they also reach the caller.
    logSeverityLevel: 3,
    // A second thread waits busily between the steps of a run, which is quicker than waking it, and never after one.
    extra: { session: { force_spinning_stop: "1" } },
  };
}
