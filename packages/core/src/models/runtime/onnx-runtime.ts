import { type Outputs, type Runtime, sessionOptions, type TensorClass, toTensors } from "./session.js";

/** What is used of ONNX Runtime's native and WebAssembly packages. */
export interface OnnxModule {
  env: { wasm: { numThreads?: number } };
  Tensor: TensorClass;
  InferenceSession: {
    create(path: string, options: object): Promise<{ run(inputs: Record<string, unknown>): Promise<Outputs> }>;
  };
}

export function onnxRuntime(name: "onnxruntime-cpu" | "onnxruntime-web", onnx: OnnxModule): Runtime {
  return {
    name,
    async open(path, threads) {
      // WebAssembly has one pool for the process, so an application's own choice stands.
      if (name === "onnxruntime-web") onnx.env.wasm.numThreads ??= threads;
      const session = await onnx.InferenceSession.create(path, sessionOptions(threads));
      return (inputs) => session.run(toTensors(onnx.Tensor, inputs));
    },
  };
}
