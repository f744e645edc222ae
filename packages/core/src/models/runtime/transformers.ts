import { basename, dirname, relative } from "node:path";
import { type Outputs, type Runtime, sessionOptions, type TensorClass, toTensors } from "./session.js";

/** What is used of transformers.js, which versions 2 to 4 have in common. */
export interface TransformersModule {
  env: { version: string; localModelPath: string };
  Tensor: TensorClass;
  BertModel: {
    from_pretrained(folder: string, options: object): Promise<(inputs: Record<string, unknown>) => Promise<Outputs>>;
  };
}

/** Reads the library's global `env` but never writes it, since the application may use the library too. */
export function transformersRuntime({ env, BertModel, Tensor }: TransformersModule): Runtime {
  const isVersion2 = env.version.startsWith("2.");
  return {
    name: isVersion2 ? "@xenova/transformers" : "@huggingface/transformers",
    async open(path, threads) {
      const folder = dirname(dirname(path));
      // BertModel hands a graph the inputs that it declares, whatever its architecture. Version 2 resolves even an
      // absolute folder against its own model path.
      const model = await BertModel.from_pretrained(isVersion2 ? relative(env.localModelPath, folder) : folder, {
        config: { model_type: "bert" },
        model_file_name: basename(path, ".onnx"),
        local_files_only: true,
        // These two only keep a suffix from being added to the file's name.
        dtype: "fp32",
        quantized: false,
        device: "cpu",
        session_options: sessionOptions(threads),
      });
      return (inputs) => model(toTensors(Tensor, inputs));
    },
  };
}
