import type { RuntimeName } from "../local-options.js";
import { type Outputs, type Runtime, sessionOptions, type TensorClass, toTensors } from "./session.js";

interface OnnxSession {
  inputNames: readonly string[];
  run(inputs: Record<string, unknown>): Promise<Outputs>;
}

/** What is used of ONNX Runtime's native and WebAssembly packages. */
export interface OnnxModule {
  env: { wasm: { numThreads?: number } };
  Tensor: TensorClass;
  InferenceSession: {
    create(path: string, options: object): Promise<OnnxSession>;
  };
}

export function onnxRuntime(name: RuntimeName, onnx: OnnxModule): Runtime {
  return {
    name,
    async open(path, threads) {
      // WebAssembly has one pool for the process, so an application's own choice stands.
      if (name === "onnxruntime-web") onnx.env.wasm.numThreads ??= threads;
      const session = await onnx.InferenceSession.create(path, sessionOptions(threads));
      return (inputs) => {
        const tensors = toTensors(onnx.Tensor, inputs);
        return session.run(Object.fromEntries(session.inputNames.map((input) => [input, tensors[input]])));
      };
    },
  };
}
